use puzzle_lab_core::hanoi::internal::{Stride, Trace};
use puzzle_lab_core::hanoi::{Setup, solve};
use puzzle_lab_core::internal::Problem;

/// Runs the program, noting the stack's height, the call and the moves made at each line.
fn run(
    disks: u8,
    [source, spare, target]: [u8; 3],
    level: usize,
    moves: &mut u128,
    steps: &mut Vec<(usize, [u8; 4], u128)>,
) {
    let note = |steps: &mut Vec<_>, moves| steps.push((level, [disks, source, spare, target], moves));
    note(steps, *moves);
    if disks > 1 {
        note(steps, *moves);
        run(disks - 1, [source, target, spare], level + 1, moves, steps);
    }
    note(steps, *moves);
    *moves += 1;
    if disks > 1 {
        note(steps, *moves);
        run(disks - 1, [spare, source, target], level + 1, moves, steps);
    }
    note(steps, *moves);
}

#[test]
fn the_trace_matches_the_running_program_at_every_depth() {
    for disks in 1..=6 {
        let setup = Setup::tower(disks.into()).unwrap();
        let (trace, route) = (Trace::of(&setup).unwrap(), solve(&setup));
        let mut steps = Vec::new();
        run(disks, [0, 1, 2], 1, &mut 0, &mut steps);
        assert_eq!(trace.last() as usize + 1, steps.len());
        for (at, &(level, arguments, moves)) in steps.iter().enumerate() {
            let view = trace.view(at as u128, disks);
            let call = view.stack.last().unwrap().call;
            assert_eq!(
                (view.stack.len(), [call.disks, call.source, call.spare, call.target], view.moves),
                (level, arguments, moves)
            );
            assert_eq!(view.position, route.position_at(moves).unwrap());
            assert_eq!(
                trace.step_after_move(moves).unwrap() as usize,
                steps.iter().position(|step| step.2 == moves).unwrap()
            );
            for depth in level..=disks.into() {
                assert!(trace.view(at as u128, depth as u8).tree.iter().any(|node| node.call == call && !node.folded));
                for (stride, deepest) in [(Stride::Into, depth), (Stride::Over, level), (Stride::Out, level - 1)] {
                    let stops = |&other: &usize| steps[other].0 <= deepest;
                    let go = |forward| trace.advance(at as u128, depth as u8, stride, forward) as usize;
                    assert_eq!(go(true), (at + 1..steps.len()).find(stops).unwrap_or(steps.len() - 1));
                    assert_eq!(go(false), (0..at).rfind(stops).unwrap_or(0));
                }
            }
        }
    }
}

#[test]
fn folded_the_tallest_tower_takes_three_steps() {
    let trace = Trace::of(&Setup::tower(64).unwrap()).unwrap();
    assert_eq!(trace.predict(0, 1, 0, 2), Err(Problem::NotTheNextMove.into()));
    let end = [(0, 1), (0, 2), (1, 2)].iter().fold(0, |step, &(from, to)| trace.predict(step, 1, from, to).unwrap());
    assert_eq!((end, trace.view(end, 1).position.to_string()), (trace.last(), "C".repeat(64)));
}
