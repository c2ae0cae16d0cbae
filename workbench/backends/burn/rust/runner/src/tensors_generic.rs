//! Tensors before Burn 0.22, where they and the model are generic over the backend.

use crate::{Array, Carried};
use burn::tensor::ops::{FloatTensorOps, IntTensorOps};
use burn::tensor::{Bool, DType, Float, Int, Tensor, TensorPrimitive};

#[cfg(feature = "flex")]
pub type Cpu = burn::backend::Flex;
#[cfg(not(feature = "flex"))]
pub type Cpu = burn::backend::NdArray;

// `Tensor::from_data` would convert to the backend's default dtype, and the way to prevent that differs by release.
macro_rules! numbers {
    ($kind:ty, $fits:expr, $primitive:expr) => {
        impl<const D: usize> Carried for Tensor<Cpu, D, $kind> {
            fn from_array(array: Array) -> Option<Self> {
                $fits(&array).then_some(())?;
                Some(Self::from_primitive($primitive(array.with_rank(D)?, &Default::default())))
            }

            fn into_array(self) -> Array {
                let data = self.into_data();
                Array { dtype: data.dtype, shape: data.shape.to_vec(), data }
            }

            fn held_as(&self) -> Option<DType> {
                Some(self.dtype())
            }
        }
    };
}

numbers!(Float, |array: &Array| array.dtype.is_float(), |data, device| TensorPrimitive::Float(
    <Cpu as FloatTensorOps<Cpu>>::float_from_data(data, device)
));
numbers!(Int, Array::is_integer, <Cpu as IntTensorOps<Cpu>>::int_from_data);

impl<const D: usize> Carried for Tensor<Cpu, D, Bool> {
    fn from_array(array: Array) -> Option<Self> {
        array.dtype.is_bool().then_some(())?;
        Some(Self::from_data(array.with_rank(D)?, &Default::default()))
    }

    fn into_array(self) -> Array {
        let data = self.into_data();
        let shape = data.shape.to_vec();
        Array::of_booleans(data, shape)
    }
}
