"""What a learner looks up: the glossary, cheat sheets, odds and the games' history."""
