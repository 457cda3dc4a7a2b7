"""The game itself: one pure engine, driven by people, bots, replay and simulation."""
