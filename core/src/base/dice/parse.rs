//! Reads a dice expression, finding its extremes and its normal spelling on the way.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = atom { ("*" | "x" | "/") atom }
//! atom    = "-" atom | "(" sum ")" | number | [number] "d" (number | "%") ["!"] [keep]
//! keep    = ("k" | "kh" | "kl" | "dl" | "dh") [number]
//! ```

use super::{Dice, MAX_REROLLS, Operator, Pool, Term};
use crate::base::error::quoted;
use crate::base::seed::MAX_EXACT;
use crate::base::{Error, ErrorKind, Result};

const MAX_LENGTH: usize = 1_000;
const MAX_DICE: i64 = 10_000;
const MAX_SIDES: i64 = 1_000_000;
const MAX_NESTING: u32 = 32;

/// A term with its least and greatest values.
struct Bounded(Term, i64, i64);

type Parsed<T> = std::result::Result<T, String>;

struct Parser<'a> {
    typed: &'a str,
    rest: &'a str,
    normal: String,
    dice: i64,
    nesting: u32,
}

pub fn parse(typed: &str) -> Result<Dice> {
    let mut parser = Parser { typed, rest: typed, normal: String::new(), dice: 0, nesting: 0 };
    match parser.whole() {
        Ok(Bounded(term, min, max)) => Ok(Dice { term, text: parser.normal, min, max }),
        Err(fault) => Err(Error::new(ErrorKind::Dice, format!("dice {}: {fault}", quoted(typed)))),
    }
}

impl Parser<'_> {
    fn whole(&mut self) -> Parsed<Bounded> {
        if self.typed.len() > MAX_LENGTH {
            return Err(format!("an expression can be at most {MAX_LENGTH} bytes long"));
        }
        let sum = self.sum()?;
        match self.peek() {
            None => Ok(sum),
            Some(_) => Err(self.expected("+, -, x, / or the end")),
        }
    }

    fn sum(&mut self) -> Parsed<Bounded> {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Bounded> {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::atom)
    }

    fn chain(
        &mut self,
        operators: [(char, Operator); 2],
        operand: fn(&mut Self) -> Parsed<Bounded>,
    ) -> Parsed<Bounded> {
        let Bounded(first, mut min, mut max) = operand(self)?;
        let mut rest = Vec::new();
        while let Some((_, operator)) = operators.into_iter().find(|&(sign, _)| self.eat(sign)) {
            let Bounded(term, low, high) = operand(self)?;
            if operator == Operator::Divide && low < 1 {
                return Err("a divisor must always be 1 or more".into());
            }
            let mut corners = [(min, low), (min, high), (max, low), (max, high)]
                .map(|(a, b)| operator.apply(a, b));
            corners.sort_unstable();
            (min, max) = (corners[0], corners[3]);
            if min < -MAX_EXACT || max > MAX_EXACT {
                return Err("the total could overflow; it must stay below 2^53".into());
            }
            rest.push((operator, term));
        }
        Ok(Bounded(
            if rest.is_empty() { first } else { Term::Chain(Box::new(first), rest) },
            min,
            max,
        ))
    }

    fn atom(&mut self) -> Parsed<Bounded> {
        if self.eat('-') {
            let Bounded(term, min, max) = self.nested(Self::atom)?;
            return Ok(Bounded(
                Term::Chain(Box::new(Term::Number(0)), vec![(Operator::Subtract, term)]),
                -max,
                -min,
            ));
        }
        if self.eat('(') {
            let inner = self.nested(Self::sum)?;
            return if self.eat(')') { Ok(inner) } else { Err(self.expected("a closing bracket")) };
        }
        let number = self.number()?;
        if number.is_none() && self.peek() == Some('d') {
            self.normal.push('1');
        }
        match number {
            count if self.eat('d') => self.pool(count.unwrap_or(1)),
            Some(number) => Ok(Bounded(Term::Number(number), number, number)),
            None => Err(self.expected("a number or dice such as 3d6")),
        }
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed<Bounded>) -> Parsed<Bounded> {
        if self.nesting == MAX_NESTING {
            return Err(format!("brackets and signs can nest at most {MAX_NESTING} deep"));
        }
        self.nesting += 1;
        let inner = inner(self);
        self.nesting -= 1;
        inner
    }

    fn pool(&mut self, count: i64) -> Parsed<Bounded> {
        let sides = if self.peek() == Some('%') {
            self.rest = &self.rest[1..];
            self.normal.push_str("100");
            100
        } else {
            self.number()?.ok_or_else(|| self.expected("the number of sides"))?
        };
        self.dice += count;
        if count < 1 || self.dice > MAX_DICE {
            let asked = if count < 1 { count } else { self.dice };
            return Err(format!("it must roll from 1 to {MAX_DICE} dice, not {asked}"));
        }
        if !(1..=MAX_SIDES).contains(&sides) {
            return Err(format!("a die must have from 1 to {MAX_SIDES} sides, not {sides}"));
        }
        let explodes = self.eat('!');
        if explodes && sides == 1 {
            return Err("a one-sided die would explode for ever; it needs at least 2 sides".into());
        }
        let (lowest, highest) = self.dropped(count)?;
        let kept = count - lowest - highest;
        let throws = if explodes { i64::from(MAX_REROLLS) + 1 } else { 1 };
        let [count, faces, drop_lowest, drop_highest] =
            [count, sides, lowest, highest].map(|number| number as u32);
        let pool = Pool { count, sides: faces, explodes, drop_lowest, drop_highest };
        Ok(Bounded(Term::Pool(pool), kept, kept * sides * throws))
    }

    /// How many of the lowest and of the highest dice do not count.
    fn dropped(&mut self, count: i64) -> Parsed<(i64, i64)> {
        let keeps = self.eat('k');
        if !keeps && !self.eat('d') {
            return Ok((0, 0));
        }
        let names_highest = self.eat('h') || (!self.eat('l') && keeps);
        let named = self.number()?.unwrap_or(1);
        let dropped = if keeps { count - named } else { named };
        if !(0..count).contains(&dropped) {
            let verb = if keeps { "keep" } else { "drop" };
            return Err(format!(
                "cannot {verb} {named} of {count} dice; from 1 to {count} must be left"
            ));
        }
        Ok(if keeps == names_highest { (dropped, 0) } else { (0, dropped) })
    }

    /// A run of digits, in which a comma may set off thousands.
    fn number(&mut self) -> Parsed<Option<i64>> {
        let digits_at = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        self.rest = self.rest.trim_start();
        let mut length = digits_at(self.rest);
        if length == 0 {
            return Ok(None);
        }
        while self.rest[length..].strip_prefix(',').is_some_and(|after| digits_at(after) == 3) {
            length += 4;
        }
        let (spelling, rest) = self.rest.split_at(length);
        self.rest = rest;
        let start = self.normal.len();
        self.normal.extend(spelling.split(','));
        match self.normal[start..].parse() {
            Ok(number) if number <= MAX_EXACT => Ok(Some(number)),
            _ => Err(format!("{} would overflow; a number must be below 2^53", quoted(spelling))),
        }
    }

    /// The next character, in its normal spelling.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next().map(|next| match next.to_ascii_lowercase() {
            'x' | '×' => '*',
            '−' | '–' => '-',
            '÷' => '/',
            '[' => '(',
            ']' => ')',
            other => other,
        })
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[self.rest.chars().next().map_or(0, char::len_utf8)..];
            self.normal.push(wanted);
        }
        found
    }

    fn expected(&self, wanted: &str) -> String {
        let column = self.typed[..self.typed.len() - self.rest.len()].chars().count() + 1;
        match self.rest.chars().next() {
            Some(found) => {
                format!("expected {wanted} at character {column}, not {:?}", found.to_string())
            }
            None => format!("expected {wanted} at the end"),
        }
    }
}
