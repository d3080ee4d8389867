//! Filling a template, a line at a time.
//!
//! | Syntax | Meaning |
//! | --- | --- |
//! | `{{name}}` | a value |
//! | `{{a !b:text}}` | `text`, if flag `a` is on and flag `b` is off |
//! | `code @if a !b` | this line, on the same condition |
//! | `@if a`, `@else`, `@end` | the lines between; they nest |

use std::collections::{BTreeMap, BTreeSet};

/// What a template is filled with.
#[derive(Default)]
pub(super) struct Context {
    pub(super) values: BTreeMap<&'static str, String>,
    /// The flags that are on.
    pub(super) flags: BTreeSet<&'static str>,
}

impl Context {
    /// Templates are part of the program, so one that names an unknown value is a bug, and panics.
    pub(super) fn fill(&self, template: &str) -> String {
        let (mut text, mut open) = (String::new(), Vec::new());
        for line in template.lines() {
            let (code, condition) = line.split_once("@if ").unwrap_or((line, ""));
            match code.trim() {
                "" if !condition.is_empty() => open.push(self.holds(condition)),
                "@else" => {
                    let was_on = open.pop();
                    open.push(was_on == Some(false));
                }
                "@end" => drop(open.pop()),
                _ if open.contains(&false) || !self.holds(condition) => {}
                _ => text += &(self.fill_line(code).trim_end().to_owned() + "\n"),
            }
        }
        text
    }

    fn fill_line(&self, mut line: &str) -> String {
        let mut text = String::new();
        while let Some((before, rest)) = line.split_once("{{")
            && let Some((tag, after)) = rest.split_once("}}")
        {
            text += before;
            text += match tag.split_once(':') {
                Some((condition, words)) if self.holds(condition) => words,
                Some(_) => "",
                None => &self.values[tag],
            };
            line = after;
        }
        text + line
    }

    fn holds(&self, condition: &str) -> bool {
        condition.split_whitespace().all(|word| match word.strip_prefix('!') {
            Some(flag) => !self.flags.contains(flag),
            None => self.flags.contains(word),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_put_in_and_conditions_nest() {
        let context = Context { values: [("x", "{{y}}".into())].into(), flags: ["on"].into() };
        let template = "a {{x}}{{on:, b: c}}{{!on:d}}\n\ne @if on !off\nf @if off\n  @if off\n@if on\ng\n@else\nh\n@end\n@else\ni\n@end";
        assert_eq!(context.fill(template), "a {{y}}, b: c\n\ne\ni\n");
    }
}
