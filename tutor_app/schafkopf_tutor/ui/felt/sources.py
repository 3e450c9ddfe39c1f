"""The table's browser code. A component is one module, so its parts are joined, not imported."""

SCRIPTS = [
    f"felt/web/{it}.js" for it in ("dom", "cards", "felt", "controls", "motion", "reveal", "table")
]
STYLES = [f"felt/web/{it}.css" for it in ("cards", "felt", "table", "steady", "phone")]
