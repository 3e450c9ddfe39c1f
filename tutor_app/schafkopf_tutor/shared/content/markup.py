"""An author's Markdown as HTML, for a page that Streamlit does not draw."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from schafkopf_tutor.shared.html import Content, tag


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """No link is kept, and a picture may be a drawing in a ``data:`` address."""
        return True


_PARSER = _Parser("js-default")


def markdown_html(markdown: str) -> list[Content]:
    """For paper and the projector, so of a link only its words remain. HTML in it stays text."""
    return list(_children(SyntaxTreeNode(_PARSER.parse(markdown))))


def _children(parent: SyntaxTreeNode) -> Iterator[Content]:
    for node in parent.children:
        if node.type == "image":
            yield tag("img", src=str(node.attrs["src"]), alt=node.content)
        elif node.type in ("inline", "link"):
            yield from _children(node)
        elif node.is_nested or node.type in ("hardbreak", "hr"):
            yield tag(node.tag, *_children(node))
        else:
            yield " " if node.type == "softbreak" else node.content
