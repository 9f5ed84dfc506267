//! The operations that the typed bit sets share.

/// The members of a bit set, in ascending order.
#[derive(Clone, Debug)]
pub struct Members<S>(pub(super) S);

/// Defines a set of `$member`, where bit `i` stands for the member with index `i`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set with this one member.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// The set whose members' indexes are the set bits. Higher bits are ignored.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each member, at its index.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 { None } else { Some($member(self.0.trailing_zeros() as u8)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members in ascending order, if there are exactly `N`.
            #[inline]
            pub fn exactly<const N: usize>(self) -> Option<[$member; N]> {
                let mut members = self.iter();
                let mut found = [$member(0); N];
                for slot in &mut found {
                    *slot = members.next()?;
                }
                members.0.is_empty().then_some(found)
            }

            /// Adds a member.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                self.0 |= 1 << member.index();
            }

            /// Takes a member out.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !(1 << member.index());
            }

            /// The members in ascending order.
            #[inline]
            pub fn iter(self) -> super::Members<Self> {
                super::Members(self)
            }

            /// The members for which `keep` holds.
            #[inline]
            pub fn filter(self, mut keep: impl FnMut($member) -> bool) -> Self {
                Self(self.iter().fold(0, |kept, member| kept | <$bits>::from(keep(member)) << member.index()))
            }

            /// The members that come after `member`.
            #[inline]
            pub const fn after(self, member: $member) -> Self {
                Self(self.0 & (!1 << member.index()))
            }

            /// Each pair of members, once.
            #[inline]
            pub fn pairs(self) -> impl Iterator<Item = [$member; 2]> {
                self.iter().flat_map(move |low| self.after(low).iter().map(move |high| [low, high]))
            }

            /// Each subset with `size` members.
            pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
                let lowest = move |count: usize| self.iter().take(count).collect::<Self>();
                let first = (size <= self.len()).then(|| lowest(size));
                std::iter::successors(first, move |subset| {
                    // Adding through the non-members carries the lowest run to the next free member.
                    let low_bit = subset.0 & subset.0.wrapping_neg();
                    let carried = Self((subset.0 | !self.0).wrapping_add(low_bit) & self.0);
                    (!carried.is_empty()).then(|| carried | lowest(size - carried.len()))
                })
            }

            #[inline]
            fn zip(self, other: impl Into<Self>, combine: impl Fn($bits, $bits) -> $bits) -> Self {
                Self(combine(self.0, other.into().0))
            }
        }

        impl Iterator for super::Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for super::Members<$set> {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = super::Members<$set>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self::of(member)
            }
        }

        impl<const N: usize> From<[$member; N]> for $set {
            #[inline]
            fn from(members: [$member; N]) -> Self {
                members.into_iter().collect()
            }
        }

        /// The union of members, or of sets.
        impl<T: Into<$set>> FromIterator<T> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        set_operators!([T: Into<$set>] $set, T);
    };
}

/// Gives `$set` the operators `|`, `&`, `^` and `-` and their assigning forms, with `$other` on the right.
/// The set's method `zip` must combine two sets word by word. The brackets hold any generic parameters.
macro_rules! set_operators {
    ($generics:tt $set:ty, $other:ty) => {
        set_operators!($generics $set, $other, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operators!($generics $set, $other, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operators!($generics $set, $other, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        set_operators!($generics $set, $other, Sub sub, SubAssign sub_assign, |a, b| a ^ (a & b));
    };
    ([$($generics:tt)*] $set:ty, $other:ty, $op:ident $method:ident, $assign:ident $assigns:ident, $combine:expr) => {
        impl<$($generics)*> std::ops::$op<$other> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: $other) -> Self {
                self.zip(other, $combine)
            }
        }

        impl<$($generics)*> std::ops::$assign<$other> for $set {
            #[inline]
            fn $assigns(&mut self, other: $other) {
                *self = self.zip(other, $combine);
            }
        }
    };
}

/// Makes `Debug` print what `Display` prints, for types with a short notation.
macro_rules! debug_as_display {
    ($type:ty) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

pub(super) use {bit_set, debug_as_display, set_operators};
