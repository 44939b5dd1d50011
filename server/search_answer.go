package server

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hpcguide/hpcguide/internal/diagnose"
	"github.com/hpcguide/hpcguide/internal/generate"
	"github.com/hpcguide/hpcguide/internal/lint"
	"github.com/hpcguide/hpcguide/internal/site"
	"github.com/hpcguide/hpcguide/internal/source"
	"github.com/hpcguide/hpcguide/search"
	"github.com/hpcguide/hpcguide/web"
)

// answerSearch gathers everything that answers what was typed into the one box.
func (s *Server) answerSearch(r *request, values url.Values) (web.SearchView, error) {
	query, err := r.searchQuery(values)
	if err != nil {
		return web.SearchView{}, err
	}
	view := web.SearchView{Query: query}
	findings, err := s.diagnoseQuery(r, query.Text)
	if err != nil {
		return view, err
	}
	if query.Offset == 0 && query.Kind == "" {
		view.Findings, view.Offer = findings, r.generatorOffer(query)
	}
	// A name or a flag alone asks for the page about it, even where it is part of an error.
	if len(findings) > 0 && findings[0].Known && strings.ContainsAny(strings.TrimSpace(query.Text), " \n") {
		query.First = r.portal.Addresses.KnownError("", findings[0].ID)
	}
	query.Text = gist(query.Text)
	if view.Results, err = r.index.Search(r.Request().Context(), query); err != nil {
		return view, err
	}
	for i, hit := range view.Results.Hits {
		if hit.Kind == search.Error { // its page at the reader's site names that site's modules
			view.Results.Hits[i].URL = r.portal.Addresses.KnownError(r.siteID(), path.Base(hit.URL))
		}
	}
	if view.Results.Total == 0 {
		view.Near = r.portal.Nearest(r.siteID() + "/" + clip(query.Text, 200))
	}
	return view, nil
}

// diagnoseQuery returns the first findings in a query. Mere remarks are for
// pasted output: on a line that is still being typed they would be in the way.
func (s *Server) diagnoseQuery(r *request, text string) ([]diagnose.Finding, error) {
	const free, most = 2 << 10, 3
	if len(text) > diagnose.MaxText {
		return nil, refuse(http.StatusRequestEntityTooLarge, source.TooLarge("the pasted text", diagnose.MaxText))
	}
	if len(text) > free {
		if err := r.charge(s.costly, 1+len(text)>>14); err != nil {
			return nil, err
		}
	}
	report := r.diagnose(text, lint.Target{})
	if !report.Recognised { // a question has key words too, and the pages answer it better than a guess
		return nil, nil
	}
	findings := report.Findings
	if !hasLines(text) {
		findings = slices.DeleteFunc(findings, func(f diagnose.Finding) bool { return f.Severity == source.Info && !f.Known })
	}
	return findings[:min(len(findings), most)], nil
}

func hasLines(text string) bool { return strings.Contains(strings.TrimSpace(text), "\n") }

// searchQuery reads a query, and sets the request's site from it.
func (r *request) searchQuery(values url.Values) (search.Query, error) {
	query, err := search.ParseQuery(values)
	if err != nil {
		return query, err
	}
	// From only orders the hits, so a site that has since gone is no reason to refuse.
	_ = r.useSite(query.From, http.StatusBadRequest)
	query.From = r.siteID()
	if query.Site != "" {
		err = r.useSite(query.Site, http.StatusBadRequest)
		query.Site = r.siteID()
	}
	if r.portal.Single {
		r.site = r.portal.Sites[0]
	}
	return query, err
}

var complaint = regexp.MustCompile(`error|fatal|fail|cannot|unable|not found|undefined|denied|invalid|illegal|fault\b`)

// gist returns the first lines of a paste that complain, or else the text as it
// is. Search reads only the beginning of a query, where a log says least.
func gist(text string) string {
	const mostLines, longestLine = 2, 300
	if !hasLines(text) {
		return text
	}
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(clip(line, longestLine)); complaint.MatchString(strings.ToLower(line)) {
			if lines = append(lines, line); len(lines) == mostLines {
				break
			}
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), text)
}

// generatorOffer returns the generator, preset from a query that names a model.
// It is the reader's site's if that can be meant, else that of a site whose
// hardware the query names, else the one for any machine.
func (r *request) generatorOffer(query search.Query) *web.SearchOffer {
	const longest = 200
	if len(query.Text) > longest {
		return nil
	}
	var sites []*site.Site
	if r.site != nil && len(r.site.Nodes) > 0 {
		sites = append(sites, r.site.Site)
	}
	words := strings.Fields(strings.ToLower(query.Text))
	named := func(node site.Node) bool {
		return slices.Contains(words, strings.ToLower(node.ID)) || slices.Contains(words, strings.ToLower(node.GPULabel()))
	}
	for _, s := range r.portal.Sites {
		if query.Site == "" && slices.ContainsFunc(s.Nodes, named) {
			sites = append(sites, s.Site)
		}
	}
	for _, s := range append(sites, nil) {
		if wish, ok := generate.Guess(s, query.Text); ok {
			return r.offerOf(s, wish)
		}
	}
	return nil
}

// offerOf leads to a wish, even one that is refused: the reason is the answer.
func (r *request) offerOf(s *site.Site, wish generate.Wish) *web.SearchOffer {
	var id, at, label string
	if s != nil {
		id, at = s.ID, " at "+s.Name
	}
	switch recipe, err := generate.Generate(s, wish); {
	case err != nil:
		label = "Not possible" + at + ": " + err.Error()
	case s == nil && len(wish.GPUs) == 0: // the recipe's GPU is only an example
		label = "Choose your GPU, and get the flags for it"
	default:
		label = recipe.Title + at
	}
	return &web.SearchOffer{Label: label, URL: r.portal.Addresses.Generator(id, wish.Values())}
}
