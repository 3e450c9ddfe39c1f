"""The placement quiz: which wrong rules a learner holds, and which lessons he may skip."""
