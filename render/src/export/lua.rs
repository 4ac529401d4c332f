//! A document as Lua source that needs no library, in any version from 5.1.

use serde_json::Value;
use underdelve::Document;

const KEYWORDS: &str = "and break do else elseif end false for function global goto if in local \
    nil not or repeat return then true until while";

pub fn write(document: &Document) -> String {
    // By way of text, since `to_value` would add a second writer of everything to the WebAssembly.
    let save = serde_json::from_str(&document.to_json()).expect("a save is JSON");
    format!("return {}\n", value(&save, 0))
}

fn value(given: &Value, depth: usize) -> String {
    let parts: Vec<String> = match given {
        Value::Null => return "nil".into(),
        Value::String(text) => return quoted(text),
        Value::Bool(_) | Value::Number(_) => return given.to_string(),
        Value::Array(items) => items.iter().map(|item| value(item, depth + 1)).collect(),
        Value::Object(fields) => {
            let field =
                |(name, item): (&String, _)| format!("{} = {}", key(name), value(item, depth + 1));
            fields.iter().map(field).collect()
        }
    };
    if parts.iter().map(|part| part.len() + 2).sum::<usize>() <= 80 {
        return format!("{{{}}}", parts.join(", "));
    }
    let margin = "  ".repeat(depth);
    format!("{{\n{margin}  {},\n{margin}}}", parts.join(&format!(",\n{margin}  ")))
}

fn key(name: &str) -> String {
    let is_name = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && KEYWORDS.split_whitespace().all(|keyword| keyword != name);
    if is_name { name.into() } else { format!("[{}]", quoted(name)) }
}

fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            _ if letter.is_ascii_control() => out += &format!("\\{:03}", letter as u32),
            _ => out.push(letter),
        }
    }
    out + "\""
}
