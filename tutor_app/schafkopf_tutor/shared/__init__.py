"""What every part of the app uses: sentences, HTML, scenes, YAML and house rules."""
