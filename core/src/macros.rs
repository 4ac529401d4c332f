//! Declarations that would otherwise repeat the same attributes everywhere.

/// A closed set whose members have one spelling, in JSON and in `name`.
macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $spelling:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
                static NAMES: crate::reading::Names = crate::reading::Names::new(concat!($($spelling, "\n"),*));
                let index = crate::reading::variant::read(source, stringify!($name), &NAMES)?;
                Ok([$(Self::$variant),*][index])
            }
        }

        field!($name = [$(Self::$variant),*][0]);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

/// A public part of a document: saved with no unknown fields, and free to gain fields.
///
/// A field marked `#[optional]`, after its docs, is left out of the JSON while it has its default.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        record!(@fields [$(#[$meta])*] $name [] $($fields)*);
    };
    (@fields $meta:tt $name:ident [$($done:tt)*]
        $(#[doc = $doc:literal])* #[optional] $visibility:vis $field:ident: $kind:ty, $($rest:tt)*
    ) => {
        record!(@fields $meta $name [$($done)* $(#[doc = $doc])*
            #[serde(default, skip_serializing_if = "crate::macros::is_default")]
            $visibility $field: $kind,
        ] $($rest)*);
    };
    (@fields $meta:tt $name:ident [$($done:tt)*]
        $(#[doc = $doc:literal])* $visibility:vis $field:ident: $kind:ty, $($rest:tt)*
    ) => {
        record!(@fields $meta $name [$($done)* $(#[doc = $doc])* $visibility $field: $kind,] $($rest)*);
    };
    (@fields [$($meta:tt)*] $name:ident [$($done:tt)*]) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, crate::reading::Record)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $($meta)*
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name { $($done)* }
    };
}

/// Lets types be the fields of records. Each one's blank is its default, or the value given.
macro_rules! field {
    ($kind:ty = $blank:expr) => {
        impl crate::reading::Field for $kind {
            fn blank() -> Self {
                $blank
            }
        }
    };
    ($($kind:ty),*) => { $(field!($kind = Self::default());)* };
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
        field!($name = Self::Id(0));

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
        pub struct $name(pub u32);

        field!($name);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The options of a request or action: read with no unknown fields, and free to gain fields.
/// Its doc comments are the help text in every host.
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, crate::reading::Record)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$meta])*
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name { $($fields)* }
    };
}

/// Means the same as the struct update inside it, but sets the fields in place.
///
/// An update is compiled as a move of each other field, which for a large struct is a lot of code.
macro_rules! amend {
    ($kind:ident { $($field:ident $(: $value:expr)?,)* ..$base:expr }) => {{
        let (($($field,)*), mut whole): (_, $kind) =
            (($(amend!(@value $field $($value)?),)*), $base);
        $(whole.$field = $field;)*
        whole
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
