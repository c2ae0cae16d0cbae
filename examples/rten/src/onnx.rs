//! The few fields of ONNX's messages that the adapter reads and writes.

use prost::Message;

pub const FLOAT: i32 = 1;
pub const UINT8: i32 = 2;
pub const INT8: i32 = 3;
pub const INT32: i32 = 6;
pub const INT64: i32 = 7;
pub const BOOL: i32 = 9;
pub const FLOAT16: i32 = 10;
pub const DOUBLE: i32 = 11;

#[derive(Message)]
pub struct Model {
    #[prost(message, required, tag = 7)]
    pub graph: Graph,
}

#[derive(Message)]
pub struct Graph {
    #[prost(message, repeated, tag = 5)]
    pub initializer: Vec<Tensor>,
    #[prost(message, repeated, tag = 11)]
    pub input: Vec<ValueInfo>,
    #[prost(message, repeated, tag = 12)]
    pub output: Vec<ValueInfo>,
}

#[derive(Message)]
pub struct ValueInfo {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(message, required, tag = 2)]
    pub r#type: Type,
}

#[derive(Message)]
pub struct Type {
    #[prost(message, optional, tag = 1)]
    pub tensor: Option<TensorType>,
    #[prost(message, optional, boxed, tag = 4)]
    pub sequence: Option<Box<SequenceType>>,
}

#[derive(Message)]
pub struct TensorType {
    #[prost(int32, tag = 1)]
    pub elem_type: i32,
}

#[derive(Message)]
pub struct SequenceType {
    #[prost(message, required, tag = 1)]
    pub elem_type: Type,
}

#[derive(Message)]
pub struct Tensor {
    #[prost(int64, repeated, tag = 1)]
    pub dims: Vec<i64>,
    #[prost(int32, tag = 2)]
    pub data_type: i32,
    #[prost(string, tag = 8)]
    pub name: String,
    #[prost(bytes, required, tag = 9)]
    pub raw_data: Vec<u8>,
}

#[derive(Message)]
pub struct Sequence {
    #[prost(int32, tag = 2)]
    pub elem_type: i32,
    #[prost(message, repeated, tag = 3)]
    pub tensors: Vec<Tensor>,
}
