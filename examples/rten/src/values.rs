//! ONNX values to and from rten's. rten holds int64 and bool as i32, and the other floats as f32, and leaves the
//! conversion to its caller. An input that would not survive it is refused, so that no wrong answer is of our making.

use crate::{Failure, onnx, onnx::*};
use half::f16;
use prost::Message;
use rten::{Sequence, Value, ValueType, ValueView};
use rten_tensor::Layout;

pub fn decode(bytes: &[u8], declared: &Type) -> Result<Value, Failure> {
    let data_type = element_type(declared)?;
    if declared.tensor.is_some() {
        return decode_tensor(Tensor::decode(bytes)?);
    }
    let empty = decode_tensor(Tensor { dims: vec![0], data_type, ..Default::default() })?;
    let (ValueType::Tensor(dtype) | ValueType::Sequence(dtype)) = empty.dtype() else { unreachable!() };
    let mut sequence = Sequence::new(dtype);
    for tensor in onnx::Sequence::decode(bytes)?.tensors {
        sequence.insert(sequence.len(), decode_tensor(tensor)?).expect("a sequence has one dtype");
    }
    Ok(sequence.into())
}

pub fn encode(value: &Value, declared: &Type) -> Result<Vec<u8>, Failure> {
    let data_type = element_type(declared)?;
    match (value, declared.sequence.is_some()) {
        (Value::Sequence(items), true) => {
            let tensors = items.iter().map(|item| encode_tensor(item, data_type)).collect::<Result<_, _>>()?;
            Ok(onnx::Sequence { elem_type: 1, tensors }.encode_to_vec())
        }
        (_, true) => Err(Failure("error", "rten gave a tensor for a sequence".into())),
        (_, false) => Ok(encode_tensor(value.as_view(), data_type)?.encode_to_vec()),
    }
}

fn element_type(declared: &Type) -> Result<i32, Failure> {
    let tensor = &declared.sequence.as_ref().map_or(declared, |sequence| &sequence.elem_type).tensor;
    let other = || Failure("untestable", "this adapter carries only tensors and sequences of them".into());
    tensor.as_ref().map(|tensor| tensor.elem_type).ok_or_else(other)
}

fn decode_tensor(tensor: Tensor) -> Result<Value, Failure> {
    let narrowed = |x: f64| Some(x as f32).filter(|&y| y as f64 == x || x.is_nan());
    match tensor.data_type {
        FLOAT => read(tensor, |b| Some(f32::from_le_bytes(b))),
        FLOAT16 => read(tensor, |b| Some(f16::from_le_bytes(b).to_f32())),
        DOUBLE => read(tensor, |b| narrowed(f64::from_le_bytes(b))),
        INT32 => read(tensor, |b| Some(i32::from_le_bytes(b))),
        INT64 => read(tensor, |b| i32::try_from(i64::from_le_bytes(b)).ok()),
        BOOL => read(tensor, |[b]| Some(b as i32)),
        INT8 => read(tensor, |[b]| Some(b as i8)),
        UINT8 => read(tensor, |[b]| Some(b)),
        other => Err(Failure("unsupported", format!("rten has no tensors of the ONNX type {other}"))),
    }
}

fn read<T, const N: usize>(tensor: Tensor, element: impl Fn([u8; N]) -> Option<T>) -> Result<Value, Failure>
where
    Value: From<rten_tensor::Tensor<T>>,
{
    let data = tensor.raw_data.as_chunks().0.iter().map(|bytes| element(*bytes)).collect::<Option<_>>();
    let data = data.ok_or(Failure("unsupported", "an input does not fit the 32 bits in which rten holds it".into()))?;
    Ok(Value::from_shape(tensor.dims.iter().map(|&size| size as usize).collect::<Vec<_>>(), data)?)
}

/// An output is given its declared type only if it has the type in which rten holds that one.
fn encode_tensor(value: ValueView, declared: i32) -> Result<Tensor, Failure> {
    let (data_type, raw_data) = match (&value, declared) {
        (ValueView::FloatTensor(x), FLOAT16) => (FLOAT16, write(x, |x| f16::from_f32(x).to_le_bytes())),
        (ValueView::FloatTensor(x), DOUBLE) => (DOUBLE, write(x, |x| (x as f64).to_le_bytes())),
        (ValueView::Int32Tensor(x), INT64) => (INT64, write(x, |x| (x as i64).to_le_bytes())),
        (ValueView::Int32Tensor(x), BOOL) => (BOOL, write(x, |x| [(x != 0) as u8])),
        (ValueView::FloatTensor(x), _) => (FLOAT, write(x, f32::to_le_bytes)),
        (ValueView::Int32Tensor(x), _) => (INT32, write(x, i32::to_le_bytes)),
        (ValueView::Int8Tensor(x), _) => (INT8, write(x, i8::to_le_bytes)),
        (ValueView::UInt8Tensor(x), _) => (UINT8, write(x, u8::to_le_bytes)),
        _ => return Err(Failure("error", "rten gave a sequence for a tensor".into())),
    };
    let dims = value.shape().iter().map(|&size| size as i64).collect();
    Ok(Tensor { dims, data_type, raw_data, ..Default::default() })
}

fn write<T: Copy, const N: usize>(tensor: &rten_tensor::TensorView<T>, element: fn(T) -> [u8; N]) -> Vec<u8> {
    tensor.iter().flat_map(|&x| element(x)).collect()
}
