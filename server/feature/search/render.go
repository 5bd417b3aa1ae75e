package search

import (
	"context"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/wiki"
)

// Page is a rendered wiki page.
type Page struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// HTML holds no raw HTML from the file, loads only attached photos, and links to other pages as #/wiki/ID.
	HTML string `json:"html"`
}

// RenderPage renders the wiki page id as HTML. The start page is wiki.IndexID.
func (s *Service) RenderPage(ctx context.Context, id string) (Page, error) {
	doc, err := s.deps.Wiki.Read(ctx, id)
	if errors.Is(err, fs.ErrNotExist) {
		return Page{}, apperr.NotFound("search.page_not_found", "page_id", id)
	} else if err != nil {
		return Page{}, fmt.Errorf("read page %s: %w", id, err)
	}
	source := []byte(wiki.ConvertWikilinks(doc.Body))
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList))
	root := markdown.Parser().Parse(text.NewReader(source))
	if heading, ok := root.FirstChild().(*ast.Heading); ok && heading.Level == 1 && extractText(heading, source) == doc.Title {
		root.RemoveChild(root, heading)
	}
	for _, node := range listDescendants(root) {
		switch node := node.(type) {
		case *ast.Image:
			if name, isAttachment := wiki.ResolveAttachment(doc.Path, string(node.Destination)); isAttachment {
				node.Destination = []byte("/api/attachments/" + name)
			} else {
				unwrapNode(node) // Loading it would tell its host that the page is being read.
			}
		case *ast.AutoLink:
			if !isWebURL(string(node.URL(source))) {
				node.Parent().ReplaceChild(node.Parent(), node, ast.NewString(node.Label(source)))
			}
		case *ast.Link:
			s.rewriteLink(doc, node)
		}
	}
	var rendered strings.Builder
	err = markdown.Renderer().Render(&rendered, source, root)
	return Page{ID: doc.ID, Title: doc.Title, HTML: rendered.String()}, err
}

func (s *Service) rewriteLink(from wiki.Document, link *ast.Link) {
	destination := string(link.Destination)
	if isWebURL(destination) {
		link.SetAttributeString("target", "_blank")
		link.SetAttributeString("rel", "noopener noreferrer")
	} else if id, ok := s.deps.Wiki.ResolveLink(from.Path, destination); ok {
		link.Destination = []byte("#/wiki/" + url.PathEscape(id))
	} else {
		unwrapNode(link)
	}
}

func isWebURL(destination string) bool {
	return strings.HasPrefix(destination, "https://") || strings.HasPrefix(destination, "http://")
}

// unwrapNode replaces a node with its children.
func unwrapNode(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

func listDescendants(root ast.Node) []ast.Node {
	var nodes []ast.Node
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The visitor never fails.
		if entering {
			nodes = append(nodes, node)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}

// stripMarkdown returns the text of markdown on one line.
func stripMarkdown(markdown string) string {
	source := []byte(wiki.ConvertWikilinks(markdown))
	return extractText(goldmark.DefaultParser().Parse(text.NewReader(source)), source)
}

func extractText(root ast.Node, source []byte) string {
	var words strings.Builder
	for _, node := range listDescendants(root) {
		if node.Type() == ast.TypeBlock {
			words.WriteByte(' ')
		}
		switch node := node.(type) {
		case *ast.Text:
			words.WriteString(html.UnescapeString(string(util.UnescapePunctuations(node.Value(source)))))
			if node.SoftLineBreak() || node.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *ast.AutoLink:
			words.Write(node.Label(source))
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			words.Write(node.Lines().Value(source))
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}
