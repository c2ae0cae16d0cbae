//! Calls generated models. Their `forward` takes and gives tensors of a fixed rank, native scalars and shape arrays,
//! and the compiler picks the conversion for each. Values travel as files of raw elements.

#[cfg_attr(feature = "generic", path = "tensors_generic.rs")]
pub mod tensors;

#[path = "../../serve.rs"]
mod serve;

use burn::tensor::{DType, Element, TensorData};
use half::{bf16, f16};
use serde_json::{Value, json};
pub use serve::Stop;
use std::path::Path;

/// Loads a model with the weights in a file, and makes each call on it.
pub type Caller = fn(&str, &mut [Call]) -> Result<(), Stop>;

/// Serves requests, each of which names one of these models.
pub fn serve(models: &[(&str, Caller)]) {
    serve::serve(&|request| {
        let Some((_, caller)) = models.iter().find(|(name, _)| request["model"] == *name) else {
            return Err(std::io::Error::other("the model is not in this program").into());
        };
        let runs = request["runs"].as_array().unwrap();
        let mut calls: Vec<_> = runs.iter().map(|request| Call { request, outputs: Vec::new() }).collect();
        caller(request["weights"].as_str().unwrap(), &mut calls)?;
        Ok(calls.into_iter().map(|call| Value::from(call.outputs)).collect())
    });
}

/// One run of one model.
pub struct Call<'a> {
    request: &'a Value,
    outputs: Vec<Value>,
}

impl Call<'_> {
    pub fn input<T: Carried>(&self, index: usize) -> Result<T, Stop> {
        let input = self.read(index)?;
        let dtype = input.dtype;
        let value = T::from_array(input).ok_or_else(|| self.misfit(index, std::any::type_name::<T>()))?;
        match value.held_as() {
            Some(held) if held != dtype => {
                Err(Stop { status: "unsupported", message: format!("Burn holds an input of {dtype:?} as {held:?}") })
            }
            _ => Ok(value),
        }
    }

    pub fn output<T: Carried>(&mut self, value: T) -> Result<(), Stop> {
        self.write(value.into_array())
    }

    fn folder(&self) -> &Path {
        Path::new(self.request["folder"].as_str().unwrap())
    }

    fn read(&self, index: usize) -> Result<Array, Stop> {
        let about = &self.request["inputs"][index];
        let bytes = std::fs::read(self.folder().join(format!("input_{index}")))?;
        let shape: Vec<usize> = serde_json::from_value(about["shape"].clone()).map_err(std::io::Error::other)?;
        let dtype = about["dtype"].as_str().unwrap_or_default();
        parse(dtype, &bytes, shape).ok_or_else(|| std::io::Error::other(format!("unknown dtype {dtype}")).into())
    }

    fn write(&mut self, output: Array) -> Result<(), Stop> {
        std::fs::write(self.folder().join(format!("output_{}", self.outputs.len())), output.data.as_bytes())?;
        self.outputs.push(json!({"dtype": format!("{:?}", output.dtype), "shape": output.shape}));
        Ok(())
    }

    fn misfit(&self, index: usize, taken: &str) -> Stop {
        let about = &self.request["inputs"][index];
        let given = format!("{}{}", about["dtype"].as_str().unwrap_or_default(), about["shape"]);
        Stop { status: "error", message: format!("forward takes a {taken} for input {index}, which is {given}") }
    }
}

/// A value on its way in or out. Its dtype and shape are kept here because releases differ in how data tells them.
pub struct Array {
    data: TensorData,
    dtype: DType,
    shape: Vec<usize>,
}

impl Array {
    fn new<E: Element>(elements: Vec<E>, shape: Vec<usize>) -> Self {
        Array { data: TensorData::new(elements, shape.clone()), dtype: E::dtype(), shape }
    }

    /// A backend may store booleans as wider numbers.
    fn of_booleans(data: TensorData, shape: Vec<usize>) -> Self {
        let is_empty = shape.contains(&0);
        Array::new(if is_empty { Vec::new() } else { data.iter::<bool>().collect() }, shape)
    }

    /// The data for a tensor of this rank. Burn has no rank 0, and takes rank 1 in its place.
    fn with_rank(self, rank: usize) -> Option<TensorData> {
        match self.shape.len() {
            0 if rank == 1 => Some(TensorData::from_bytes(self.data.into_bytes(), vec![1], self.dtype)),
            own => (own == rank).then_some(self.data),
        }
    }

    fn is_integer(&self) -> bool {
        self.dtype.is_int() || self.dtype.is_uint()
    }
}

/// What `forward` can take or give.
pub trait Carried: Sized {
    fn from_array(array: Array) -> Option<Self>;
    fn into_array(self) -> Array;
    /// The dtype of a tensor of numbers, which only the running backend knows.
    fn held_as(&self) -> Option<DType> {
        None
    }
}

impl<const N: usize> Carried for [i64; N] {
    fn from_array(array: Array) -> Option<Self> {
        array.is_integer().then(|| array.data.iter::<i64>().collect::<Vec<_>>())?.try_into().ok()
    }

    fn into_array(self) -> Array {
        Array::new(self.to_vec(), vec![N])
    }
}

macro_rules! elements {
    ($($name:literal: $element:ty = $decode:expr,)*) => {
        fn parse(dtype: &str, bytes: &[u8], shape: Vec<usize>) -> Option<Array> {
            match dtype {
                $($name => {
                    let chunks = bytes.chunks_exact(size_of::<$element>());
                    Some(Array::new::<$element>(chunks.map(|chunk| $decode(chunk.try_into().unwrap())).collect(), shape))
                })*
                _ => None,
            }
        }

        $(impl Carried for $element {
            fn from_array(array: Array) -> Option<Self> {
                match array.data.as_slice::<$element>() {
                    Ok([only]) => Some(*only),
                    _ => None,
                }
            }

            fn into_array(self) -> Array {
                Array::new(vec![self], Vec::new())
            }
        })*
    };
}

elements! {
    "F64": f64 = f64::from_ne_bytes,
    "F32": f32 = f32::from_ne_bytes,
    "F16": f16 = f16::from_ne_bytes,
    "BF16": bf16 = bf16::from_ne_bytes,
    "I64": i64 = i64::from_ne_bytes,
    "I32": i32 = i32::from_ne_bytes,
    "I16": i16 = i16::from_ne_bytes,
    "I8": i8 = i8::from_ne_bytes,
    "U64": u64 = u64::from_ne_bytes,
    "U32": u32 = u32::from_ne_bytes,
    "U16": u16 = u16::from_ne_bytes,
    "U8": u8 = u8::from_ne_bytes,
    "Bool": bool = |[byte]: [u8; 1]| byte != 0,
}
