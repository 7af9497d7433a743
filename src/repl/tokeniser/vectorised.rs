//! The tokeniser's fast path: it reads stretches of nothing but `wasd` and separators 32 bytes
//! at a time.
//!
//! Each test here is free of branches and early exits, so that it compiles to vector code.

use crate::Direction;

const BLOCK: usize = 32;

fn is_move(byte: u8) -> bool {
    let small = byte | 0x20;
    (small == b'w') | (small == b'a') | (small == b's') | (small == b'd')
}

fn is_separator(byte: u8) -> bool {
    (byte == b' ') | (byte == b',') | (byte == b';') | (byte.wrapping_sub(b'\t') <= b'\r' - b'\t')
}

/// Bits 1 and 2 tell the four letters apart, in either letter case.
fn direction(letter: u8) -> Direction {
    match ((letter >> 1) + 1) % 4 {
        0 => Direction::Up,
        1 => Direction::Left,
        2 => Direction::Down,
        _ => Direction::Right,
    }
}

fn all(block: &[u8; BLOCK], test: impl Fn(u8) -> bool) -> bool {
    block.iter().fold(true, |all, &byte| all & test(byte))
}

/// The bytes that pass `test` at the start of `text`: whole blocks first, and then single bytes.
fn prefix(text: &[u8], test: impl Fn(u8) -> bool + Copy) -> &[u8] {
    let (blocks, _) = text.as_chunks();
    let in_blocks = BLOCK * blocks.iter().take_while(|block| all(block, test)).count();
    let after_blocks = text[in_blocks..]
        .iter()
        .take_while(|&&byte| test(byte))
        .count();
    &text[..in_blocks + after_blocks]
}

/// The move letters that `text` starts with.
pub(super) fn letters(text: &[u8]) -> &[u8] {
    prefix(text, is_move)
}

/// The whole words of move letters that `text` starts with, up to the last one's separator.
pub(super) fn words(text: &[u8]) -> &[u8] {
    let plain = prefix(text, |byte| is_move(byte) | is_separator(byte));
    match plain.iter().rposition(|&byte| is_separator(byte)) {
        Some(last) => &plain[..=last],
        None => &[],
    }
}

/// The result of [`letters`] or [`words`] in three parts: the separators before its first move,
/// all from there to its last move, and the separators after that.
pub(super) fn split_off_separators(plain: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let (before, rest) = plain.split_at(prefix(plain, is_separator).len());
    let last = rest.iter().rposition(|&byte| is_move(byte));
    let (middle, after) = rest.split_at(last.map_or(0, |last| last + 1));
    (before, middle, after)
}

/// The moves in the result of [`letters`] or [`words`], held in `buffer`.
pub(super) fn moves<'a>(plain: &[u8], buffer: &'a mut Vec<Direction>) -> &'a [Direction] {
    if buffer.len() < plain.len() + BLOCK {
        buffer.resize(plain.len() + BLOCK, Direction::Up);
    }
    let (blocks, rest) = plain.as_chunks::<BLOCK>();
    let mut last_block = [b' '; BLOCK];
    last_block[..rest.len()].copy_from_slice(rest);

    let mut count = 0;
    for block in blocks.iter().chain([&last_block]) {
        if let Some(slots) = buffer[count..].first_chunk_mut() {
            count += read_block(block, slots);
        }
    }
    &buffer[..count]
}

/// Writes the block's moves at the start of `slots`, and says how many they are.
///
/// As a function of its own it knows that the two do not overlap, which vector code needs.
#[inline(never)]
fn read_block(block: &[u8; BLOCK], slots: &mut [Direction; BLOCK]) -> usize {
    // Every separator sorts below every letter.
    let is_letter = |byte: u8| byte >= b'A';
    if all(block, is_letter) {
        for (slot, &letter) in slots.iter_mut().zip(block) {
            *slot = direction(letter);
        }
        return BLOCK;
    }
    // One move to a line or a word: each pair of bytes is a letter and a separator.
    let (pairs, _) = block.as_chunks();
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    let first = |pair: u16| pair as u8;
    let second = |pair: u16| (pair >> 8) as u8;
    let has_one_letter = |pair| is_letter(first(pair)) != is_letter(second(pair));
    if pairs
        .clone()
        .fold(true, |all, pair| all & has_one_letter(pair))
    {
        for (slot, pair) in slots.iter_mut().zip(pairs) {
            *slot = direction(first(pair).max(second(pair)));
        }
        return BLOCK / 2;
    }
    let mut count = 0;
    for &byte in block {
        // What a separator writes, the next letter overwrites.
        slots[count % BLOCK] = direction(byte);
        count += usize::from(is_letter(byte));
    }
    count
}
