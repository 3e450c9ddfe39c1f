from hypothesis import HealthCheck, settings

_UNTIMED = settings(database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", _UNTIMED, derandomize=True, max_examples=60)
# For a longer search, with fresh examples: pytest --hypothesis-profile=thorough
settings.register_profile("thorough", _UNTIMED, derandomize=False, max_examples=2000)
settings.load_profile("quick")
