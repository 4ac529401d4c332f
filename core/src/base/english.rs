//! Numbers, lists and durations in words.

/// `1234567` as "1,234,567".
pub(crate) fn thousands(number: i64) -> String {
    let mut text = number.to_string();
    for at in (1 + usize::from(number < 0)..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// A small number in words, and a large one in digits.
pub(crate) fn number(count: impl Into<i64>) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    let count = count.into();
    usize::try_from(count)
        .ok()
        .and_then(|index| WORDS.get(index))
        .map_or_else(|| thousands(count), |&word| word.into())
}

/// "a goblin" or "an orc".
pub(crate) fn indefinite(noun: &str) -> String {
    // "Grik the Chief" is a name.
    if noun.starts_with(char::is_uppercase) && noun.split(' ').nth(1) == Some("the") {
        return noun.into();
    }
    let vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']);
    let sounds_other = ["uni", "use", "eu", "ew", "one-", "hour", "honest", "heir"]
        .iter()
        .any(|start| noun.starts_with(start));
    [if vowel != sounds_other { "an " } else { "a " }, noun].concat()
}

/// "a goblin" or "six goblins".
pub(crate) fn some(count: impl Into<i64>, one: &str, many: &str) -> String {
    match count.into() {
        1 => indefinite(one),
        count => [&number(count), " ", many].concat(),
    }
}

/// "1 turn" or "3 turns".
pub(crate) fn counted(count: impl Into<i64>, noun: &str) -> String {
    match count.into() {
        1 => ["1 ", noun].concat(),
        count => [&thousands(count), " ", &plural(noun)].concat(),
    }
}

/// The regular plural. In "flask of acid" it is the first noun that changes.
pub(crate) fn plural(noun: &str) -> String {
    const TAILS: [&str; 5] = [" of ", " (", " +", " made for ", " labelled "];
    let mut spaces = (0..noun.len()).filter(|&at| noun.as_bytes()[at] == b' ');
    let end = spaces.find(|&at| TAILS.iter().any(|tail| noun[at..].starts_with(tail)));
    let (head, tail) = noun.split_at(end.unwrap_or(noun.len()));
    if head == "staff" {
        return ["staves", tail].concat();
    }
    let after_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'o', 'u']);
    if let Some(stem) = head.strip_suffix('y').filter(after_consonant) {
        [stem, "ies", tail].concat()
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|end| head.ends_with(end)) {
        [head, "es", tail].concat()
    } else {
        [head, "s", tail].concat()
    }
}

/// The likeliest singular of a noun that may be plural.
pub(crate) fn singular(noun: &str) -> String {
    const ENDINGS: [(&str, &str); 12] = [
        ("ies", "y"),
        ("lves", "lf"),
        ("rves", "rf"),
        ("men", "man"),
        ("sses", "ss"),
        ("xes", "x"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("ss", "ss"),
        ("us", "us"),
        ("is", "is"),
        ("s", ""),
    ];
    let (head, tail) =
        noun.split_at(noun.find(" of ").or_else(|| noun.find(" (")).unwrap_or(noun.len()));
    let changed = ENDINGS.iter().find_map(|(many, one)| {
        head.strip_suffix(many)
            .filter(|stem| !stem.is_empty())
            .map(|stem| [stem, one, tail].concat())
    });
    changed.unwrap_or_else(|| noun.into())
}

/// The words of `text`, with one space between each.
pub(crate) fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    append(&mut spaced, text);
    spaced
}

/// Adds words to a text, with one space between each.
pub(crate) fn append(text: &mut String, words: &str) {
    for word in words.split_whitespace() {
        text.extend((!text.is_empty()).then_some(' '));
        text.push_str(word);
    }
}

/// "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let (mut text, mut last_comma) = (String::with_capacity(64), None);
    for item in items {
        if !text.is_empty() {
            last_comma = Some(text.len());
            text.push_str(", ");
        }
        text.push_str(item.as_ref());
    }
    if let Some(at) = last_comma {
        text.replace_range(at..=at, " and");
    }
    text
}

/// A span of seconds in its two largest units, such as "2 days 3 hours".
pub(crate) fn duration(seconds: i64) -> String {
    let parts = [
        (seconds / 86_400, "day"),
        (seconds / 3_600 % 24, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let largest = parts
        .into_iter()
        .skip_while(|&(count, _)| count == 0)
        .take(2)
        .filter(|&(count, _)| count > 0);
    let words: Vec<String> = largest.map(|(count, unit)| counted(count, unit)).collect();
    if words.is_empty() { "no time".into() } else { words.join(" ") }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let mut capitalised = String::with_capacity(text.len());
    capitalised.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    capitalised + letters.as_str()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!(
            [
                some(1, "orc", "orcs"),
                some(1, "unicorn", ""),
                some(12, "", "orcs"),
                some(1300, "", "orcs")
            ],
            ["an orc", "a unicorn", "twelve orcs", "1,300 orcs"]
        );
        assert_eq!(
            ["ruby", "day", "leech", "flask of acid"].map(plural),
            ["rubies", "days", "leeches", "flasks of acid"]
        );
        assert_eq!(
            [0, 999, -999, 1_000, -123_456, 1_234_567].map(thousands),
            ["0", "999", "-999", "1,000", "-123,456", "1,234,567"]
        );
        assert_eq!([counted(1, "turn"), counted(3, "turn")], ["1 turn", "3 turns"]);
        assert_eq!(
            [list(["a"]), list(["a", "b"]), list(["a", "b", "c"])],
            ["a", "a and b", "a, b and c"]
        );
    }
}
