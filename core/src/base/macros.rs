//! Declarations that would otherwise repeat the same attributes everywhere.

/// A closed set whose members have one spelling, in JSON and in `name`.
macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $spelling:literal,)*
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$meta])*
        #[non_exhaustive]
        $visibility enum $name {
            $($(#[$variant_meta])* #[serde(rename = $spelling)] $variant,)*
        }

        impl $name {
            /// The spelling in JSON and in every host.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling,)*
                }
            }
        }


        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

/// Implements `Deserialize` by a visitor, whose errors say more than an untagged enum's.
macro_rules! deserialize_by_visitor {
    ($name:ident, $expecting:literal, $($methods:item)*) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
                struct Reader;
                impl<'de> serde::de::Visitor<'de> for Reader {
                    type Value = $name;
                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        f.write_str($expecting)
                    }
                    $($methods)*
                }
                source.deserialize_any(Reader)
            }
        }
    };
}

/// Reads an enum from a whole number, as its `Id`, or from a string, as the variant given.
macro_rules! id_or_text {
    ($name:ident::$text:ident, $expecting:literal) => {
        deserialize_by_visitor! {
            $name, $expecting,
            fn visit_str<E>(self, text: &str) -> std::result::Result<$name, E> {
                Ok($name::$text(text.into()))
            }
            fn visit_u64<E: serde::de::Error>(self, id: u64) -> std::result::Result<$name, E> {
                let refuse = |_| E::invalid_value(serde::de::Unexpected::Unsigned(id), &self);
                id.try_into().map($name::Id).map_err(refuse)
            }
            fn visit_i64<E: serde::de::Error>(self, id: i64) -> std::result::Result<$name, E> {
                let refuse = |_| E::invalid_value(serde::de::Unexpected::Signed(id), &self);
                id.try_into().map($name::Id).map_err(refuse)
            }
        }
    };
}

/// An integer that identifies one kind of thing within a document.
macro_rules! id {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(transparent)]
        #[repr(transparent)]
        pub struct $name(pub u32);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// Implements `JsonSchema` by a schema that is written in place wherever the type is used.
macro_rules! inline_schema {
    ($name:ident, $generator:pat => $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

/// Gives a type the JSON Schema of the form that it is saved in.
macro_rules! schema_as {
    ($name:ty, $saved:ty) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$saved>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$saved>::json_schema(generator)
            }
        }
    };
}
