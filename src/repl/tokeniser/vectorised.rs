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

fn prefix(text: &[u8], test: impl Fn(u8) -> bool + Copy) -> &[u8] {
    let passed = BLOCK
        * text
            .as_chunks()
            .0
            .iter()
            .take_while(|block| all(block, test))
            .count();
    &text[..passed
        + text[passed..]
            .iter()
            .take_while(|&&byte| test(byte))
            .count()]
}

/// The move letters that `text` starts with.
pub(super) fn letters(text: &[u8]) -> &[u8] {
    prefix(text, is_move)
}

/// The whole words of move letters that `text` starts with, up to the last one's separator.
pub(super) fn words(text: &[u8]) -> &[u8] {
    let plain = prefix(text, |byte| is_move(byte) | is_separator(byte));
    &plain[..plain
        .iter()
        .rposition(|&byte| is_separator(byte))
        .map_or(0, |last| last + 1)]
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
        slots
            .iter_mut()
            .zip(block)
            .for_each(|(slot, &letter)| *slot = direction(letter));
        return BLOCK;
    }
    // One move to a line or a word: each pair of bytes is a letter and a separator.
    let pairs = block
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair));
    let (one, other) = (|pair: u16| pair as u8, |pair: u16| (pair >> 8) as u8);
    if pairs.clone().fold(true, |all, pair| {
        all & (is_letter(one(pair)) != is_letter(other(pair)))
    }) {
        slots
            .iter_mut()
            .zip(pairs)
            .for_each(|(slot, pair)| *slot = direction(one(pair).max(other(pair))));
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
