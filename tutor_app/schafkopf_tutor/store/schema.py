"""The tables as they are today. Every change needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    true,
)

metadata = MetaData()


def _learner_id(primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("learners.id", ondelete="CASCADE")
    return Column("learner_id", Integer, owner, nullable=False, primary_key=primary_key)


learners = Table(
    "learners",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("chosen_at", DateTime, nullable=False),
    # A profile belongs to the machine's owner; all other learners are visitors.
    Column("is_profile", Boolean, nullable=False, server_default=true()),
    # The recovery code, from the moment that it is first shown.
    Column("code", String),
    Index("learners_by_code", "code", unique=True),
)

browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", String, primary_key=True),
    _learner_id(),
    Index("browsers_by_learner", "learner_id"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    _learner_id(),
    Column("source", String, nullable=False),
    Column("item", String, nullable=False),
    Column("cell", String, nullable=False),
    Column("answer", String, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("misconception", String),
    Column("at", DateTime, nullable=False),
    Column("day", Date, nullable=False),
    Index("attempts_by_source", "learner_id", "source", "id"),
    # No id is ever used twice, so a reader can ask for only those that are new to him.
    sqlite_autoincrement=True,
)

bookmarks = Table(
    "bookmarks",
    metadata,
    _learner_id(primary_key=True),
    Column("key", String, primary_key=True),
    Column("data", JSON, nullable=False),
)

own_tables = Table(
    "own_tables",
    metadata,
    _learner_id(primary_key=True),
    Column("name", String, primary_key=True),
    Column("preset", String, nullable=False),
    Column("options", JSON, nullable=False),
)

studies = Table(
    "studies",
    metadata,
    _learner_id(primary_key=True),
    Column("key", String, primary_key=True),
    Column("data", JSON, nullable=False),  # a Study of learning.studies
    Column("saved_at", DateTime, nullable=False),
)

sittings = Table(
    "sittings",
    metadata,
    Column("id", Integer, primary_key=True),
    _learner_id(),
    Column("plan", JSON, nullable=False),  # an Agreement of games.play
    Column("revision", Integer, nullable=False),
    Column("started_at", DateTime, nullable=False),
    Index("sittings_by_learner", "learner_id", "id"),
)

deals = Table(
    "deals",
    metadata,
    Column("sitting_id", Integer, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", JSON, nullable=False),
    Column("saved_at", DateTime, nullable=False),
)

# The last two are derived from `deals`: dropped when a deal changes, and made again when missing.
# Their indexes hold all that the progress page adds up.
reviews = Table(
    "reviews",
    metadata,
    Column("sitting_id", Integer, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    _learner_id(),
    Column("version", Integer, nullable=False),
    Column("at", DateTime, nullable=False),
    Column("manner", String, nullable=False),
    Column("contract", String, nullable=False),
    Column("role", String, nullable=False),
    Column("payout", Integer),
    Column("decisions", Integer, nullable=False),
    Column("mistakes", Integer, nullable=False),
    Column("loss", Float, nullable=False),
    Column("pack", String, nullable=False),
    Column("trumps", Integer),
    Index("reviews_by_time", "learner_id", "version", "at", "sitting_id", "number"),
    Index("reviews_by_manner", "learner_id", "version", "manner", "at", "decisions", "loss"),
    Index("reviews_by_game", "learner_id", "version", "manner", "contract", "role", "payout"),
    Index("reviews_by_hand", "learner_id", "version", "pack", "trumps"),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("sitting_id", Integer, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", String, primary_key=True),
    _learner_id(),
    Column("at", DateTime, nullable=False),
    Column("manner", String, nullable=False),
    Column("lesson", String, nullable=False),
    Column("data", JSON, nullable=False),
    Index("mistakes_by_key", "learner_id", "key", "at"),
    Index("mistakes_by_lesson", "learner_id", "manner", "lesson"),
)


def _class_id(primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("classes.id", ondelete="CASCADE")
    return Column("class_id", Integer, owner, nullable=False, primary_key=primary_key)


classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    _learner_id(),  # the teacher
    Column("name", String, nullable=False),
    Column("teacher_name", String, nullable=False),
    Column("code", String, nullable=False),
    Column("is_open", Boolean, nullable=False),
    # The teacher has said that he has written down his recovery code.
    Column("is_access_kept", Boolean, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Index("classes_by_code", "code", unique=True),
    Index("classes_by_teacher", "learner_id"),
)

pupils = Table(
    "pupils",
    metadata,
    _class_id(primary_key=True),
    _learner_id(primary_key=True),
    Column("name", String, nullable=False),
    Column("joined_at", DateTime, nullable=False),
    Index("pupils_by_learner", "learner_id"),
)

homework = Table(
    "homework",
    metadata,
    Column("id", Integer, primary_key=True),
    _class_id(),
    Column("kind", String, nullable=False),
    # The id of a lesson or a puzzle, or the title of a deal.
    Column("item", String, nullable=False),
    Column("note", String, nullable=False),
    Column("data", JSON, nullable=False),
    Column("due", Date, nullable=False),
    Index("homework_by_class", "class_id"),
    # The ids give the order, and an open page must not take a new one for a deleted one.
    sqlite_autoincrement=True,
)

# The practice deals that were begun as homework.
homework_sittings = Table(
    "homework_sittings",
    metadata,
    Column("sitting_id", Integer, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("homework_id", Integer, ForeignKey("homework.id", ondelete="CASCADE"), nullable=False),
    Index("sittings_by_homework", "homework_id"),
)

# A teacher's own lessons and puzzles, as the YAML that he wrote.
class_files = Table(
    "class_files",
    metadata,
    _class_id(primary_key=True),
    Column("kind", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("text", String, nullable=False),
    Column("digest", String, nullable=False),  # of the text, so that it is parsed only once
)

# Several people who share one game. Each finds its finished deals among his own sittings.
parties = Table(
    "parties",
    metadata,
    Column("code", String, primary_key=True),
    _learner_id(),  # the host
    Column("terms", JSON, nullable=False),
    Column("state", JSON, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("changed_at", DateTime, nullable=False),
    Index("parties_by_host", "learner_id"),
)

party_members = Table(
    "party_members",
    metadata,
    Column("code", String, ForeignKey("parties.code", ondelete="CASCADE"), primary_key=True),
    _learner_id(primary_key=True),
    Column("data", JSON, nullable=False),
    Index("party_members_by_learner", "learner_id"),
)


def _pupil() -> tuple[Column[int], Column[int], ForeignKeyConstraint]:
    """For rows that go when he leaves the class."""
    key = ("class_id", "learner_id")
    link = ForeignKeyConstraint(
        key, [f"pupils.{it}" for it in key], ondelete="CASCADE", onupdate="CASCADE"
    )
    class_id = Column("class_id", Integer, nullable=False)
    return class_id, Column("learner_id", Integer, primary_key=True), link


def _duplicate_id() -> Column[int]:
    owner = ForeignKey("duplicates.id", ondelete="CASCADE")
    return Column("duplicate_id", Integer, owner, primary_key=True)


# A teacher's questions for the projector and the worksheet.
slides = Table(
    "slides",
    metadata,
    Column("id", Integer, primary_key=True),
    _class_id(),
    Column("place", Integer, nullable=False),
    Column("data", JSON, nullable=False),
    Column("stage", String, nullable=False),
    Column("is_shown", Boolean, nullable=False),
    Index("slides_by_class", "class_id"),
    sqlite_autoincrement=True,
)

votes = Table(
    "votes",
    metadata,
    Column("slide_id", Integer, ForeignKey("slides.id", ondelete="CASCADE"), primary_key=True),
    *_pupil(),
    Column("answer", String, nullable=False),
)

# The same deals for several parties of a class.
duplicates = Table(
    "duplicates",
    metadata,
    Column("id", Integer, primary_key=True),
    _class_id(),
    Column("data", JSON, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Index("duplicates_by_class", "class_id"),
    sqlite_autoincrement=True,
)

chairs = Table(
    "chairs",
    metadata,
    _duplicate_id(),
    *_pupil(),
    Column("party", Integer, nullable=False),
    Column("player", Integer, nullable=False),
    Index("chairs_by_place", "duplicate_id", "party", "player", unique=True),
)

duplicate_parties = Table(
    "duplicate_parties",
    metadata,
    _duplicate_id(),
    Column("party", Integer, primary_key=True),
    Column("code", String, nullable=False),  # no foreign key, since the results outlast the party
    Column("people", JSON, nullable=False),
    Column("results", JSON, nullable=False),
)
