//! Checking settings as they are deserialised.

/// Implements serde's traits for a type so that deserialising runs its `check(&self)` method.
///
/// The type derives both traits with `#[serde(remote = "Self")]`, and its crate depends on serde.
#[macro_export]
macro_rules! checked_serde {
    ($type:ty) => {
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(
                &self,
                to: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                Self::serialize(self, to)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                from: D,
            ) -> ::core::result::Result<Self, D::Error> {
                let value = Self::deserialize(from)?;
                value.check().map(|()| value).map_err(::serde::de::Error::custom)
            }
        }
    };
}
