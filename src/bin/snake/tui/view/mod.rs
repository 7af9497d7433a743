//! Each page drawn on a canvas, and the canvas sent to the terminal in as few bytes as it takes.

mod board;
mod canvas;
mod key_list;
mod menu;
mod painter;
mod panel;
mod stage;

pub use canvas::Canvas;
pub use key_list::draw_keys;
pub use menu::draw_menu;
pub use painter::Painter;
pub use stage::Stage;
