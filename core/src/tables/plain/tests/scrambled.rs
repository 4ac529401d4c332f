use crate::base::Source;
use crate::base::rng::Key;
use crate::tables::read;

const CELLS: &str = "~~~-~1~1~2~2~3~4~1-2~3-6~1-6~6-1~0~00~11~12~21~22~1,3,5~7+~2 or less~-2~90%~10%~1 in 0~\
                     2147483647~1-999~3-Jan~1-1~2-1~d2~d6~2d6~d66~d00~2dF~roll~min~max~weight~chance~total~\
                     rat~É~Bats:~1. rat~2. é~2 orcs~1-2 a 3 b~4 - 3 c~a (5%)~- x~# T~^id~{@t}~`dice: [[^id]]`";

#[test]
fn scrambled_tables_are_read_or_refused() {
    let cells = Vec::from_iter(CELLS.split('~'));
    let forms = [("t.csv", ";"), ("t.md", "|"), ("t.txt", " "), ("t.txt", "  "), ("t.txt", "\t")];
    let (mut rng, mut read) = (Key::new(&1.into()).rng(), 0);
    for _ in 0..4_000 {
        let (&(name, between), width) = (rng.pick(&forms), rng.die(4));
        let few = Vec::from_iter((0..rng.die(12)).map(|_| *rng.pick(&cells)));
        let line = |_| Vec::from_iter((0..width).map(|_| *rng.pick(&few))).join(between);
        let mut lines = Vec::from_iter((0..1 + few.len() / 2).map(line));
        if between == "|" {
            lines.insert(1, "|-|-|".into());
        }
        let text = lines.join("\n");
        let outcome = std::panic::catch_unwind(|| read::file(&Source::new(name, &text), None));
        match outcome.unwrap_or_else(|_| panic!("{name}:\n{text}")) {
            Ok(file) => read += usize::from(!file.ids.is_empty()),
            Err(error) => assert!(error.to_string().starts_with(name), "{text}\n{error}"),
        }
    }
    assert!((1_000..4_000).contains(&read), "{read}");
}
