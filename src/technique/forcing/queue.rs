//! A queue of small numbers, least first. It is a bit set, as a heap spends its time on wrong guesses of branches.

#[derive(Default)]
pub(super) struct Queue {
    blocks: Vec<Block>,
    /// No block before this one has a number.
    first: usize,
}

/// 4,096 numbers in a row.
#[derive(Clone)]
struct Block {
    /// One bit for each word in use. The others are stale.
    used: u64,
    words: [u64; 64],
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, number: u32) {
        let (index, word) = (number as usize >> 12, number as usize >> 6 & 63);
        if index >= self.blocks.len() {
            self.grow(index);
        }
        let block = &mut self.blocks[index];
        let kept = block.words[word] & (block.used >> word & 1).wrapping_neg();
        block.words[word] = kept | 1 << (number & 63);
        block.used |= 1 << word;
        self.first = self.first.min(index);
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        self.blocks.resize(index + 4, Block { used: 0, words: [0; 64] });
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u32> {
        while self.blocks.get(self.first)?.used == 0 {
            self.first += 1;
        }
        let block = &mut self.blocks[self.first];
        let word = block.used.trailing_zeros();
        let bits = &mut block.words[word as usize];
        let bit = bits.trailing_zeros();
        *bits &= bits.wrapping_sub(1);
        block.used ^= u64::from(*bits == 0) << word;
        Some((self.first as u32) << 12 | word << 6 | bit)
    }

    pub(super) fn clear(&mut self) {
        self.blocks.iter_mut().for_each(|block| block.used = 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rng;
    use std::collections::BTreeSet;

    #[test]
    fn it_is_an_ordered_set() {
        let (mut rng, mut queue, mut set, mut popped) = (Rng::new(1), Queue::default(), BTreeSet::new(), 0);
        for _ in 0..20_000 {
            let number = rng.below(200) as u32 * [1, 7, 500][rng.below(3)];
            match rng.below(100) {
                0 => (queue.clear(), set.clear()).0,
                1..55 => (queue.push(number), set.insert(number)).0,
                _ => {
                    popped += usize::from(!set.is_empty());
                    assert_eq!(queue.pop(), set.pop_first());
                }
            }
        }
        assert!(popped > 5_000);
    }
}
