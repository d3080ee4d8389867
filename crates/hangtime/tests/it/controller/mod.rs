//! The character controller.

mod abilities;
mod button;
mod cast;
mod changes;
mod clock;
mod collision;
mod commands;
mod jumping;
mod keys;
mod ladders;
mod ledges;
mod levels;
mod one_ways;
mod platforms;
mod properties;
mod random;
mod rooms;
mod running;
mod saving;
mod settings;
mod slopes;
mod stage;
mod steering;
mod timing;
mod walls;
mod watch;
