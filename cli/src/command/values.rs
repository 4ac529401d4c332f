//! Reads typed words as the values that options take.
//!
//! A word that does not fit its shape is passed on as text, so that the core words the refusal.

use serde_json::{Map, Value};
use underdelve::Result;
use underdelve_host::refusal;
use underdelve_host::shape::{Field, Records, Shape};

/// The value of an option that was given once for each of `words`.
pub fn option(field: &Field, words: &[&str], records: &Records) -> Result<Value> {
    let value = match (words, field.shape.item()) {
        ([word], _) => value(&field.shape, word, records),
        (_, Some(item)) => list(item, words, records),
        _ => Err(refusal("it is given more than once")),
    };
    value.map_err(|error| error.at(&field.name))
}

/// The items of a list. Commas part them, unless an item could itself hold a comma.
pub fn items(item: &Shape, words: &[&str], records: &Records) -> Result<Vec<Value>> {
    let plain = matches!(item, Shape::Integer | Shape::Number | Shape::Room | Shape::Choice(_));
    let pieces = words.iter().flat_map(|word| word.split(|letter| plain && letter == ','));
    pieces.map(|piece| value(item, piece, records)).collect()
}

fn list(item: &Shape, words: &[&str], records: &Records) -> Result<Value> {
    items(item, words, records).map(Value::from)
}

fn value(shape: &Shape, word: &str, records: &Records) -> Result<Value> {
    let json = || {
        serde_json::from_str(word).map_err(|fault| refusal(format!("the JSON is damaged: {fault}")))
    };
    let opens = |bracket| word.trim_start().starts_with(bracket);
    Ok(match shape {
        Shape::Text
        | Shape::Seed
        | Shape::Room
        | Shape::Source
        | Shape::SourceOrRows
        | Shape::Tables
        | Shape::Nothing => word.into(),
        Shape::Flag => match word.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" => true.into(),
            "false" | "no" => false.into(),
            _ => word.into(),
        },
        Shape::Integer | Shape::Number => {
            word.trim().parse().map_or_else(|_| word.into(), Value::Number)
        }
        Shape::Choice(choices) => {
            let spelt = word.trim().replace('-', "_");
            let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&spelt));
            found.map_or(word, |(name, _)| name).into()
        }
        Shape::List(_) | Shape::Tuple(_) if opens('[') => json()?,
        Shape::List(item) => list(item, &[word], records)?,
        Shape::Tuple(shapes) => {
            let shapes = shapes.iter().chain(std::iter::repeat(&Shape::Any));
            let items =
                word.split(',').zip(shapes).map(|(word, shape)| value(shape, word, records));
            items.collect::<Result<_>>()?
        }
        Shape::Record(_) | Shape::Map(_) if opens('{') => {
            let mut fields = json()?;
            fields.as_object_mut().into_iter().for_each(|it| underdelve::api::keep_data(word, it));
            fields
        }
        Shape::Record(name) => pairs(
            word,
            |key| records[name].field(key).map_or(&Shape::Any, |field| &field.shape),
            records,
        )?,
        Shape::Map(item) => pairs(word, |_| item, records)?,
        Shape::Either(shapes) => {
            // The first reading that makes more than text of the word wins. A list comes last,
            // since any word can be read as a list of one.
            let (lists, others): (Vec<_>, Vec<_>) =
                shapes.iter().partition(|shape| shape.item().is_some());
            let readings: Vec<_> = others.iter().map(|shape| value(shape, word, records)).collect();
            let typed = readings.iter().flatten().find(|value| !value.is_string());
            match (typed.or(readings.iter().flatten().next()), lists.first()) {
                (_, Some(_)) if opens('[') => json()?,
                (Some(value), _) => value.clone(),
                (None, Some(shape)) => value(shape, word, records)?,
                (None, None) => readings.into_iter().next().unwrap_or_else(json)?,
            }
        }
        Shape::Data => underdelve::api::verbatim(word),
        Shape::Any => json().unwrap_or_else(|_| word.into()),
    })
}

/// Reads `name=Brom,level=4`. A comma that no `name=` follows belongs to the value before it.
fn pairs<'a>(word: &str, shape_of: impl Fn(&str) -> &'a Shape, records: &Records) -> Result<Value> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for piece in word.split(',') {
        match (piece.split_once('='), pairs.last_mut()) {
            (Some((key, text)), _) => pairs.push((key.trim().replace('-', "_"), text.into())),
            (None, Some((_, text))) => *text = format!("{text},{piece}"),
            (None, None) => {
                return Err(refusal(format!(
                    "{word:?} must be pairs such as name=Brom,level=4, or JSON"
                )));
            }
        }
    }
    let mut fields = Map::new();
    for (key, text) in pairs {
        let value = value(shape_of(&key), text.trim(), records).map_err(|error| error.at(&key))?;
        if fields.insert(key.clone(), value).is_some() {
            return Err(refusal(format!("{key:?} is given more than once")));
        }
    }
    Ok(fields.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;
    use underdelve_host::shape::{Reader, Record};

    #[derive(schemars::JsonSchema)]
    #[expect(dead_code, reason = "only the schema is read")]
    struct Options {
        corpse: Option<Corpse>,
        corpses: Vec<Corpse>,
        rooms: Vec<underdelve::site::RoomRef>,
        count: Count,
    }

    #[derive(schemars::JsonSchema)]
    #[expect(dead_code, reason = "only the schema is read")]
    struct Corpse {
        name: String,
        level: Option<u32>,
        at: Option<underdelve::Cell>,
        burnt: bool,
    }

    #[derive(schemars::JsonSchema)]
    #[serde(untagged)]
    #[expect(dead_code, reason = "only the schema is read")]
    enum Count {
        Dice(String),
        Fixed(u32),
    }

    fn read(name: &str, words: &[&str]) -> Result<Value> {
        let mut generator = schemars::SchemaGenerator::default();
        let schema = <Options as schemars::JsonSchema>::json_schema(&mut generator);
        let mut records = Records::new();
        let mut reader = Reader { definitions: generator.definitions(), records: &mut records };
        let options: Record = reader.record(schema.as_value());
        option(options.field(name).unwrap(), words, &records)
    }

    #[test]
    fn a_record_is_read_from_pairs_or_json() {
        let brom = json!({"name": "Brom, the Bold", "level": 4, "at": [3, 5], "burnt": true});
        let pairs = "name=Brom, the Bold, level=4,at=3,5,burnt=yes";
        assert_eq!(read("corpse", &[pairs]).unwrap(), brom);
        assert_eq!(read("corpse", &[&brom.to_string()]).unwrap(), brom);
        assert_eq!(read("corpse", &["name=12"]).unwrap(), json!({"name": "12"}));
        assert!(read("corpse", &["Brom"]).unwrap_err().to_string().contains("name=Brom"));
    }

    #[test]
    fn a_list_is_read_from_repeats_or_commas() {
        assert_eq!(read("rooms", &["3,4", "12a"]).unwrap(), json!(["3", "4", "12a"]));
        let corpses = json!([{"name": "a", "level": 1}, {"name": "b"}]);
        assert_eq!(read("corpses", &["name=a,level=1", "name=b"]).unwrap(), corpses);
        assert_eq!(read("corpses", &[&corpses.to_string()]).unwrap(), corpses);
    }

    #[test]
    fn a_word_is_a_number_only_where_it_can_be() {
        assert_eq!(read("count", &["3"]).unwrap(), json!(3));
        assert_eq!(read("count", &["2d4"]).unwrap(), json!("2d4"));
    }
}
