//! No technique removes a true value, or gives a reason that the verifier rejects.
//!
//! Each input chooses one of the sound techniques of the catalog. `SUBJECT` names one in their place:
//! an id, or the path of a rule.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use soundoku::board::Rng;
use soundoku::format::position_line;
use soundoku::rule::Rule;
use soundoku::trial::Fuzzer;
use soundoku::{Technique, technique};
use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int};

/// libFuzzer's flags, unless the command line sets them otherwise. The techniques have tens of thousands
/// of features. To weigh each by its rarity, or to seek a shorter input for it, takes longer than the checks.
const DEFAULT_FLAGS: [&CStr; 2] = [c"-entropic=0", c"-reduce_inputs=0"];
/// One mutation in this many is a fresh input, so that a technique with little code to cover gets its turns.
const FRESH_PERIOD: u32 = 16;

/// Each step has a few small allocations, which this makes quicker than the system's allocator does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Reports the firings when it is dropped, which is when libFuzzer exits at the end of its run.
struct Campaign {
    fuzzer: Fuzzer<'static>,
    /// The path of the subject, if it is a rule.
    rule: Option<String>,
}

thread_local! {
    static CAMPAIGN: RefCell<Campaign> = RefCell::new(Campaign::new());
}

impl Campaign {
    fn new() -> Self {
        let (techniques, rule): (Vec<&dyn Technique>, _) = match std::env::var("SUBJECT") {
            Err(_) => (technique::sound().map(|entry| entry as _).collect(), None),
            Ok(name) => match technique::named(&name) {
                Some(entry) => (vec![entry], None),
                None => (vec![Box::leak(Box::new(read_rule(&name)))], Some(name)),
            },
        };
        Self { fuzzer: Fuzzer::new(techniques), rule }
    }
}

impl Drop for Campaign {
    fn drop(&mut self) {
        let silent: Vec<&str> =
            self.fuzzer.firings().filter(|&(_, fired)| fired == 0).map(|(id, _)| id).collect();
        let total = self.fuzzer.firings().count();
        let never =
            if silent.is_empty() { String::new() } else { format!(" Never fired: {}", silent.join(", ")) };
        eprintln!("Fired: {} of {total} techniques.{never}", total - silent.len());
    }
}

fn read_rule(path: &str) -> Rule {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| quit(path, &error));
    text.parse().unwrap_or_else(|error| quit(path, &error))
}

fn quit(name: &str, error: &dyn std::fmt::Display) -> ! {
    eprintln!("error: SUBJECT={name} is neither a technique nor a rule: {error}");
    std::process::exit(2)
}

fuzz_target!(init: CAMPAIGN.with(|_| ()), |bytes: &[u8]| {
    CAMPAIGN.with_borrow_mut(|campaign| {
        let Err(failure) = campaign.fuzzer.run(bytes) else { return };
        let (id, line) = (failure.step.technique(), position_line(&failure.position));
        let flag = campaign.rule.as_ref().map_or(format!("--techniques {id}"), |path| format!("--rule {path}"));
        panic!("{id}: {}\nTo see it: soundoku hint --all {flag} '{line}'", failure.fault);
    });
});

// With a mutator of our own, libFuzzer no longer holds inputs to a few bytes while coverage grows.
fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(FRESH_PERIOD) && max_size >= 4 {
        bytes[..4].copy_from_slice(&Rng::new(seed.into()).next_u64().to_le_bytes()[..4]);
        return 4;
    }
    let max_size = max_size.min(Fuzzer::MAX_INPUT);
    fuzzer_mutate(bytes, size.min(max_size), max_size)
});

type TestOneInput = unsafe extern "C" fn(*const u8, usize) -> c_int;

unsafe extern "C" {
    fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> c_int;
    fn LLVMFuzzerRunDriver(argc: &mut c_int, argv: &mut *const *const c_char, test: TestOneInput) -> c_int;
}

/// libFuzzer's own `main`, with [`DEFAULT_FLAGS`] before the other arguments.
#[unsafe(no_mangle)]
unsafe extern "C" fn main(mut argc: c_int, argv: *const *const c_char) -> c_int {
    // SAFETY: C gives `main` so many arguments, and then a null pointer.
    let given = unsafe { std::slice::from_raw_parts(argv, argc as usize + 1) };
    let arguments = [&given[..1], &DEFAULT_FLAGS.map(CStr::as_ptr), &given[1..]].concat();
    argc += DEFAULT_FLAGS.len() as c_int;
    // SAFETY: `arguments` has the same form, and outlives the call.
    unsafe { LLVMFuzzerRunDriver(&mut argc, &mut arguments.as_ptr(), LLVMFuzzerTestOneInput) }
}

/// Empty hooks in place of those that trace comparisons. `build.rs` says why.
#[cfg(target_os = "linux")]
mod untraced {
    macro_rules! empty_hooks {
        ($($hook:ident($left:ty, $right:ty);)*) => {$(
            #[unsafe(no_mangle)]
            extern "C" fn $hook(_: $left, _: $right) {}
        )*};
    }

    empty_hooks! {
        __sanitizer_cov_trace_cmp1(u8, u8);
        __sanitizer_cov_trace_cmp2(u16, u16);
        __sanitizer_cov_trace_cmp4(u32, u32);
        __sanitizer_cov_trace_cmp8(u64, u64);
        __sanitizer_cov_trace_const_cmp1(u8, u8);
        __sanitizer_cov_trace_const_cmp2(u16, u16);
        __sanitizer_cov_trace_const_cmp4(u32, u32);
        __sanitizer_cov_trace_const_cmp8(u64, u64);
        __sanitizer_cov_trace_switch(u64, *const u64);
    }
}
