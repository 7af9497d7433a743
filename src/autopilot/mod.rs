//! A pilot for games where food respawns.
