//! Macros for types whose JSON is not the same as their fields.

/// Implements `Serialize` and `ToSchema` through a type that derives both and is `From` this one,
/// so that the JSON and its description cannot differ.
macro_rules! serialize_as {
    ($type:ty, $json:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$json>::from(*self).serialize(serializer)
            }
        }

        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                <$json as utoipa::PartialSchema>::schema()
            }
        }

        impl utoipa::ToSchema for $type {}
    };
}

/// Implements `Deserialize` through `FromStr`, so that a bad value gets the same message in JSON as in a link.
macro_rules! deserialize_from_str {
    ($type:ty) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use {deserialize_from_str, serialize_as};
