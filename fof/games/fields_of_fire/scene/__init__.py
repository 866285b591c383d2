"""A mission or a campaign as data for the board in the browser."""
