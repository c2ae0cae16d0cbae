# Speaks the workbench's `serve:` protocol, and runs each model as a user of ONNX.jl does: `load`, and then `play!`.
# It needs no other package, and reads and writes tensors itself, so that a fault in their transport is never ONNX.jl's.

"A task that gives no outputs, with the status of its reply."
struct Refusal <: Exception
    status::String
    message::String
end

# Messages

escape_json(c::AbstractString) = "\\u" * string(UInt32(first(c)); base=16, pad=4)
json(value) = string(value)
json(text::AbstractString) = '"' * replace(filter(isvalid, text), r"[\x00-\x1f\"\\]" => escape_json) * '"'

function send(; fields...)
    println("\n{", join(("\"$key\": $(json(value))" for (key, value) in fields), ", "), "}")
    flush(stdout)
end

"Each text under a key in a request, in order. JSON escapes a character as one or two units of UTF-16."
function texts_at(request, key)
    found = eachmatch(Regex("\"$key\": \"((?:[^\"\\\\]|\\\\.)*)\""), request)
    return [transcode(String, UInt16.(collect(unescape_string(escaped[1])))) for escaped in found]
end

# TensorProto

const DIMS, DATA_TYPE, STRING_DATA, NAME, RAW_DATA = 1, 2, 6, 8, 9
"The element types that Julia has, in the order of ONNX's codes for them."
const ELEMENT_TYPES = [
    Float32, UInt8, Int8, UInt16, Int16, Int32, Int64, String, Bool, Float16, Float64, UInt32, UInt64,
    ComplexF32, ComplexF64,
]

function read_varint(io)
    byte = Int(read(io, UInt8))
    return byte < 0x80 ? byte : byte & 0x7f | read_varint(io) << 7
end

function write_varint(io, n)
    n < 0x80 && return write(io, UInt8(n))
    write(io, UInt8(n & 0x7f | 0x80))
    return write_varint(io, n >> 7)
end

write_field(io, number, n::Integer) = foreach(part -> write_varint(io, part), (number << 3, n))

function write_field(io, number, bytes)
    foreach(part -> write_varint(io, part), (number << 3 | 2, length(bytes)))
    write(io, bytes)
end

"The tensor in a file, with its dimensions reversed as ONNX.jl takes them."
function read_tensor(path)
    io, fields = IOBuffer(read(path)), [[] for _ in 1:RAW_DATA]
    while !eof(io)
        key, n = read_varint(io), read_varint(io)
        push!(fields[key >> 3], key & 7 == 0 ? n : read(io, n))
    end
    # The other kinds of value keep their name in another field.
    isempty(fields[NAME]) && throw(Refusal("unsupported", "ONNX.jl has no sequences, maps or optionals"))
    code = only(fields[DATA_TYPE])
    T = get(() -> throw(Refusal("unsupported", "ONNX.jl has no type for ONNX's element type $code")), ELEMENT_TYPES, code)
    dims = Tuple(reverse(fields[DIMS]))
    T == String && return reshape(String[String(bytes) for bytes in fields[STRING_DATA]], dims)
    return read!(IOBuffer(get(fields[RAW_DATA], 1, UInt8[])), Array{T}(undef, dims))
end

"A number or a string counts as a tensor of rank 0."
function write_tensor(path, @nospecialize(value))
    x = value isa AbstractArray ? Array(value) : fill(value)
    code = eltype(x) <: AbstractString ? findfirst(==(String), ELEMENT_TYPES) : findfirst(==(eltype(x)), ELEMENT_TYPES)
    isnothing(code) && throw(Refusal("error", "an output is a $(typeof(value)), which is no ONNX tensor"))
    open(path, "w") do io
        foreach(n -> write_field(io, DIMS, n), reverse(size(x)))
        write_field(io, DATA_TYPE, code)
        if eltype(x) <: AbstractString
            foreach(text -> write_field(io, STRING_DATA, codeunits(text)), x)
        else
            write_field(io, RAW_DATA, reinterpret(UInt8, vec(x)))
        end
    end
end

# Running

read_inputs(folder) = Any[read_tensor(joinpath(folder, "input_$(i - 1).pb")) for i in eachindex(readdir(folder))]

"The model as a tape. `ONNX.load` runs it too, and gets copies of the inputs in case an op writes to one."
function load_model(model, args)
    tape = ONNX.load(model, deepcopy(args)...)
    if length(ONNX.Umlaut.inputs(tape)) < length(args)
        throw(Refusal("unsupported", "an input has a default, which cannot be overridden"))
    end
    return tape
end

"Load a model once and run it on each data set. The outputs are written last, since a later run must not spoil them."
function run_history(model, inputs, outputs)
    data_sets = map(read_inputs, inputs)
    tape = load_model(model, first(data_sets))
    foreach(write_outputs, Any[ONNX.Umlaut.play!(tape, args...) for args in data_sets], outputs)
end

function write_outputs(@nospecialize(result), outputs)
    for (i, value) in enumerate(result isa Tuple ? result : (result,))
        write_tensor(joinpath(outputs, "output_$(i - 1).pb"), value)
    end
end

refusal_for(e::Refusal) = e
refusal_for(e) = Refusal("error", first_line(e))

function refusal_for(e::MethodError)
    is_missing_op = e.f === ONNX.load_node! && e.args[2] isa ONNX.OpConfig
    is_missing_op || return Refusal("error", first_line(e))
    return Refusal("unsupported", "ONNX.jl has no load_node! for $(last(typeof(e.args[2]).parameters))")
end

first_line(@nospecialize(e)) = first(split(sprint(showerror, e; context=:limit => true), '\n'))

try
    @eval import ONNX
catch e
    cause = join(first(split(sprint(showerror, e), '\n'; keepempty=false), 4), ' ')
    advice = "A checkout needs `julia --project -e \"using Pkg; Pkg.instantiate()\"` once."
    send(protocol=1, fatal="Julia cannot load ONNX.jl: $cause $advice")
    exit(1)
end
# ONNX.jl logs the whole node with every error.
Base.CoreLogging.disable_logging(Base.CoreLogging.Error)
send(protocol=1, version=string(something(pkgversion(ONNX), "")), histories=true)

for request in eachline(stdin)
    (id,), (model,), inputs, outputs = (texts_at(request, key) for key in ("id", "model", "inputs", "outputs"))
    try
        run_history(model, inputs, outputs)
        send(; id, status="ok")
    catch e
        (; status, message) = refusal_for(e)
        send(; id, status, message)
    end
end
