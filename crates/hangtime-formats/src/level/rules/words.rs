//! What a name means, judged by its whole words.

use std::{collections::HashMap, sync::LazyLock};

use super::vocabulary::{Meaning, Term, VOCABULARY};

static TERMS: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    let rows = VOCABULARY.iter();
    rows.flat_map(|&(term, words)| words.split_whitespace().map(move |word| (word, term))).collect()
});

/// Splits at punctuation, digits and the humps of camelCase, and drops case and accents.
pub fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    // Apostrophes and combining accents are inside words.
    let letters = name.chars().filter(|c| !matches!(c, '\'' | '’' | '\u{300}'..='\u{36F}'));
    let mut letters = letters.take(80).map(narrowed).peekable();
    let mut before = ' ';
    while let Some(letter) = letters.next() {
        let next_is_lower = letters.peek().is_some_and(|next| next.is_lowercase());
        let is_hump = letter.is_uppercase() && (before.is_lowercase() || next_is_lower);
        let continues = before.is_alphabetic() && letter.is_alphabetic() && !is_hump
            || before.is_numeric() && letter.is_numeric();
        if letter.is_alphanumeric() {
            if !continues || is_unspaced(before) != is_unspaced(letter) {
                words.push(String::new());
            }
            if let Some(word) = words.last_mut() {
                word.extend(letter.to_lowercase().map(unaccented));
            }
        }
        before = letter;
    }
    words
}

/// A Japanese keyboard types ＃ for #, and Ａ for A.
pub fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        _ => character,
    }
}

/// Whether a letter belongs to a script that puts no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    letter >= '\u{3000}'
}

fn unaccented(letter: char) -> char {
    match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        _ => letter,
    }
}

fn term(word: &str) -> Option<Term> {
    let listed = |word: &str| TERMS.get(word).copied();
    let singular = |(ending, stem_ending)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 2)?;
        listed(&format!("{stem}{stem_ending}"))
    };
    listed(word).or_else(|| [("s", ""), ("es", ""), ("ies", "y")].into_iter().find_map(singular))
}

/// Two known words run together, as in "playerspawn". Short ones would match by accident.
fn compound(word: &str) -> Option<[Term; 2]> {
    let long_enough = |part: &str| part.len() > 2 || matches!(part, "bg" | "fg" | "is");
    word.char_indices().find_map(|(at, _)| {
        let (first, second) = word.split_at(at);
        (long_enough(first) && long_enough(second)).then_some(())?;
        Some([term(first)?, term(second)?])
    })
}

/// The terms of a name.
pub struct Phrase {
    terms: Vec<Term>,
    /// Whether every word is in the vocabulary.
    pub is_plain: bool,
}

impl Phrase {
    pub fn of(name: &str) -> Self {
        let mut phrase = Self { terms: Vec::new(), is_plain: true };
        let words = words(name);
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let mut lengths = (1..=rest.len().min(3)).rev();
            let longest =
                lengths.find_map(|length| Some((length, term(&rest[..length].concat())?)));
            match longest {
                Some((_, term)) => phrase.terms.push(term),
                None if word.starts_with(is_unspaced) => phrase.add_unspaced(word),
                None if word.starts_with(char::is_numeric) => {}
                // "Exit A" is an exit, and "start x" is a coordinate.
                None if word.len() == 1 && !matches!(word.as_str(), "x" | "y") => {}
                None => match compound(word) {
                    Some(terms) => phrase.terms.extend(terms),
                    // No real word hides "bg", so "cavebglayer" can only be a background.
                    None if word.contains("bg") || word.contains("background") => {
                        phrase.terms.push(Term::Is(Meaning::Art));
                    }
                    None => phrase.is_plain = false,
                },
            }
            rest = &rest[longest.map_or(1, |(length, _)| length)..];
        }
        phrase
    }

    fn add_unspaced(&mut self, mut text: &str) {
        while let Some(first) = text.chars().next() {
            let ends = text.char_indices().take(6).map(|(at, letter)| at + letter.len_utf8());
            let longest = ends.filter_map(|end| Some((end, *TERMS.get(&text[..end])?))).last();
            self.terms.extend(longest.map(|(_, term)| term));
            text = &text[longest.map_or(first.len_utf8(), |(end, _)| end)..];
        }
    }

    /// The same without the words that count only on their own.
    pub fn without_weak_words(self) -> Self {
        Self { is_plain: false, ..self }
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.terms.contains(&Term::Is(meaning))
            || self.is_plain && self.terms.contains(&Term::Alone(meaning))
    }

    pub fn meaning(&self) -> Option<Meaning> {
        use Meaning::*;
        let first = |meanings: &[Meaning]| meanings.iter().copied().find(|&it| self.has(it));
        let is_solid = self.has(Solid) || self.terms.contains(&Term::Collision);
        let is_firm = is_solid || self.has(Ground) || self.has(Platform);
        if let Some(other) = first(&[Actor, Note]) {
            return Some(other);
        } else if self.terms.contains(&Term::Not) && (is_firm || self.has(Hazard)) {
            return Some(Passable);
        } else if self.has(Art) && !is_solid {
            return Some(Art);
        }
        // "Walls and ladders" is mostly walls.
        let is_mixed = is_firm && self.terms.contains(&Term::And);
        let kind = first(&[Forbidden, Hazard, Ladder, OneWay, Moving, Spring, Loose, Slope]);
        match kind.filter(|_| !is_mixed) {
            Some(kind) => Some(kind),
            None if self.terms.contains(&Term::Is(Goal)) => Some(Goal),
            None if self.has(Platform) && !self.has(Solid) && !self.has(Ground) => Some(Platform),
            None if is_solid && !self.has(Pickup) => Some(Solid),
            None if self.has(Ground) => Some(Ground),
            None if self.has(Pickup) => Some(Pickup),
            None if self.has(Goal) && !self.has(Spawn) => Some(Goal),
            None if self.has(Player) => Some(if self.is_plain { Player } else { Players }),
            None => first(&[Spawn, Passable, Open, Main]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    #[test]
    fn names_are_judged_by_whole_words() {
        let cases = [
            (Some(Solid), "Collisions, COLLISION_2, collisionlayer, BG collision, 当たり判定"),
            (Some(Ground), "Ground-n-Platforms, Red_Wall, gold block, Böden, 地面レイヤー"),
            (Some(Ground), "walls and ladders, Light wall, foreground terrain"),
            (Some(Platform), "Platforms, PlatformCollisions, start platform"),
            (Some(OneWay), "jump_through, One-Way Platforms, semiSolid, 1way"),
            (Some(Hazard), "Don't Touch, water/spikes, Player Death Zones, KillerBlocks"),
            (Some(Ladder), "Échelles, climbable, Ｌａｄｄｅｒ"),
            (Some(Player), "mainPlayer, Player spawn, playerstart, PLAYER_1"),
            (Some(Spawn), "Spawn Point, level_begin, start flag, Départ, スタート地点"),
            (Some(Goal), "FinishLine, win_area, exitGate, Next_Level, level_end"),
            (Some(Goal), "EndOfLevel, LevelTransition, final flag, Trophy, fin du niveau, Meta"),
            (Some(Goal), "siguiente_nivel, Próxima Fase, Uscita, Levelende, конец уровня, 출구"),
            (Some(Goal), "次のステージ, クリア地点, 下一关, Выход, Drapeau"),
            (Some(Hazard), "Mine, Spikeball, collide_dmg"),
            (Some(Pickup), "CoinEntity, keys, coin spawn, Cherries"),
            (Some(Art), "background, bg_walls, decorations_terrain, above_player, cavebglayer"),
            (Some(Passable), "no collision, Non-Blocking, noncollidable, nonsolid"),
            (Some(Actor), "EnemySpawn, enemy walls, Enemies"),
            (Some(Note), "Respawn, checkpoint flag, camera bounds"),
            (Some(Main), "foreground, main"),
            (None, "window, Slime Spawn, bridge end, legend, Tile Layer 1, swallow"),
        ];
        for (meaning, names) in cases {
            for name in names.split(", ") {
                assert_eq!(Phrase::of(name).meaning(), meaning, "{name}");
            }
        }
    }

    #[test]
    fn no_word_is_listed_twice() {
        let listed = VOCABULARY.iter().flat_map(|(_, words)| words.split_whitespace());
        assert_eq!(listed.count(), TERMS.len());
    }
}
