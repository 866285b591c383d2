"""What the hex games send to the browser's board, which fof/web/static/hexes draws."""
