//! Tensors from Burn 0.22 on, where the device chooses the backend.

use crate::{Array, Carried};
use burn::tensor::{Bool, DType, Device, Float, Int, Tensor};

macro_rules! numbers {
    ($kind:ty, $fits:expr) => {
        impl<const D: usize> Carried for Tensor<D, $kind> {
            fn from_array(array: Array) -> Option<Self> {
                let dtype = $fits(&array).then_some(array.dtype)?;
                Some(Self::from_data(array.with_rank(D)?, (&Device::default(), dtype)))
            }

            fn into_array(self) -> Array {
                let data = self.into_data();
                Array { dtype: data.dtype(), shape: data.shape().to_vec(), data }
            }

            fn held_as(&self) -> Option<DType> {
                Some(self.dtype())
            }
        }
    };
}

numbers!(Float, |array: &Array| array.dtype.is_float());
numbers!(Int, Array::is_integer);

impl<const D: usize> Carried for Tensor<D, Bool> {
    fn from_array(array: Array) -> Option<Self> {
        array.dtype.is_bool().then_some(())?;
        Some(Self::from_data(array.with_rank(D)?, &Device::default()))
    }

    fn into_array(self) -> Array {
        let data = self.into_data();
        let shape = data.shape().to_vec();
        Array::of_booleans(data, shape)
    }
}
