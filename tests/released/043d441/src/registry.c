REGISTER(Sign)
// end of ops
