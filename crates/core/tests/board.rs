//! Misuse of a board is an error and changes nothing.

use backtrack_core::queens::{Board, BoardError, Square};

#[test]
fn a_size_outside_1_to_64_is_refused() {
    for size in [0, 65, usize::MAX] {
        assert_eq!(Board::new(size), Err(BoardError::Size(size)));
    }
}

#[test]
fn a_square_off_the_board_is_refused_by_every_call() {
    let mut board = Board::new(4).unwrap();
    for (row, col) in [(0, 1), (1, 0), (5, 1), (1, 5), (usize::MAX, usize::MAX)] {
        let error = BoardError::OffBoard(Square { row, col }, 4);
        assert_eq!(board.safe(row, col), Err(error));
        assert_eq!(board.place(row, col), Err(error));
        assert_eq!(board.remove(row, col), Err(error));
    }
    assert_eq!(board, Board::new(4).unwrap());
}

#[test]
fn a_square_holds_one_queen_and_gives_up_only_that() {
    let mut board = Board::new(4).unwrap();
    assert_eq!(board.remove(2, 3).unwrap_err().to_string(), "row 2, column 3 holds no queen to remove");
    board.place(2, 3).unwrap();
    assert_eq!(board.place(2, 3).unwrap_err().to_string(), "row 2, column 3 already holds a queen");
    assert_eq!(board.queens(), [Square { row: 2, col: 3 }]);
}

#[test]
fn a_line_stays_attacked_while_another_queen_is_on_it() {
    let mut board = Board::new(8).unwrap();
    board.place(1, 1).unwrap();
    board.place(1, 2).unwrap();
    board.remove(1, 1).unwrap();
    assert_eq!((board.safe(1, 8), board.safe(8, 1)), (Ok(false), Ok(true)));
}
