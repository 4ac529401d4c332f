//! `#[derive(Record)]`, for Underdelve's core alone. `reading::record` there says what it is for.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Error, LitStr, Path, Result};

/// Implements `Deserialize` for a struct with named fields.
///
/// It obeys `#[serde(...)]`, so that the writer and the schema see the same attributes, and refuses
/// any that it does not know.
#[proc_macro_derive(Record, attributes(serde))]
pub fn record(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(&syn::parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

#[derive(Default)]
struct Settings {
    /// The function that gives what is left out.
    default: Option<Path>,
    deny_unknown_fields: bool,
    deserialize_with: Option<Path>,
    skip: bool,
}

fn settings(attributes: &[Attribute]) -> Result<Settings> {
    let mut settings = Settings::default();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("serde")) {
        attribute.parse_nested_meta(|meta| {
            let path = || meta.value()?.parse::<LitStr>()?.parse::<Path>();
            let usual = || Some(syn::parse_quote!(Default::default));
            match meta.path.require_ident()?.to_string().as_str() {
                "default" if meta.input.peek(syn::Token![=]) => settings.default = Some(path()?),
                "default" => settings.default = usual(),
                "deny_unknown_fields" => settings.deny_unknown_fields = true,
                "deserialize_with" => settings.deserialize_with = Some(path()?),
                "skip" => (settings.skip, settings.default) = (true, usual()),
                "skip_serializing_if" => drop(path()?),
                _ => return Err(meta.error("Record does not know this attribute")),
            }
            Ok(())
        })?;
    }
    Ok(settings)
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let Data::Struct(data) = &input.data else {
        return Err(Error::new_spanned(name, "a Record is a struct"));
    };
    let Settings { default: whole_default, deny_unknown_fields, .. } = settings(&input.attrs)?;
    let (mut blanks, mut names, mut required, mut reads) = (vec![], String::new(), vec![], vec![]);
    for field in &data.fields {
        let (Some(member), kind) = (&field.ident, &field.ty) else {
            return Err(Error::new_spanned(field, "a Record's fields have names"));
        };
        let Settings { default, deserialize_with, skip, .. } = settings(&field.attrs)?;
        if default.is_some() && whole_default.is_some() {
            return Err(Error::new_spanned(field, "the struct has a default already"));
        }
        blanks.push(match &default {
            Some(default) => quote!(#member: #default()),
            None => quote!(#member: Field::blank()),
        });
        if skip {
            continue;
        }
        let index = reads.len();
        names += &format!("{}\n", member.unraw());
        let has_default = default.is_some() || whole_default.is_some();
        required.extend(
            (!has_default).then(|| quote!((<#kind as Field>::IS_REQUIRED as u64) << #index)),
        );
        let clear = has_default.then(|| quote!(Field::clear(&mut self.#member);));
        reads.push(match deserialize_with {
            Some(read) => quote!(#index => #read(source).map(|value| self.#member = value)),
            None => quote!(#index => { #clear Field::read(&mut self.#member, source) }),
        });
    }
    if reads.len() > 64 {
        return Err(Error::new_spanned(name, "a Record has at most 64 fields"));
    }
    let blank = whole_default.map_or(quote!(Self { #(#blanks),* }), |default| quote!(#default()));
    let title = name.to_string();
    Ok(quote! {
        const _: () = {
            use crate::reading::{Field, Names, record};
            use serde::{Deserialize, Deserializer};
            use std::result::Result;

            impl record::Record for #name {
                const NAME: &'static str = #title;
                const REQUIRED: u64 = 0 #(| #required)*;
                const DENIES_UNKNOWN: bool = #deny_unknown_fields;

                fn fields() -> &'static Names {
                    static FIELDS: Names = Names::new(#names);
                    &FIELDS
                }

                fn read_field<'de, D: Deserializer<'de>>(
                    &mut self,
                    index: usize,
                    source: D,
                ) -> Result<(), D::Error> {
                    match index {
                        #(#reads,)*
                        // An unknown name was refused already, so no code is spent on skipping.
                        _ if #deny_unknown_fields => Ok(()),
                        _ => record::skip(source),
                    }
                }
            }

            impl Field for #name {
                fn blank() -> Self {
                    #blank
                }

                fn clear(&mut self) {
                    *self = Self::blank();
                }

                fn read<'de, D: Deserializer<'de>>(&mut self, source: D) -> Result<(), D::Error> {
                    record::read(self, source)
                }
            }

            impl<'de> Deserialize<'de> for #name {
                fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                    let mut value = Self::blank();
                    record::read(&mut value, source).map(|()| value)
                }
            }
        };
    })
}
