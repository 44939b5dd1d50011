package diagnose

import (
	"index/suffixarray"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
)

// A scanner finds the first match of each of many patterns. It spares the costly
// regular expression wherever the pattern's fixed texts are not all at hand.
type scanner []*pattern

// A match is where a pattern fits the views of a paste.
type match struct {
	start, end int
	words      map[string]string // what the named holes hold
}

// matches are the first match of every pattern that has one.
type matches map[*pattern]*match

// Past these limits a pattern is given up, which bounds the work on any text.
const (
	maxSightings = 2000
	maxTries     = 25
)

// scan shares the patterns between two cores if the text is long.
func (s scanner) scan(text *paste) matches {
	const long = 1 << 16
	suffixes := suffixarray.New([]byte(text.flat))
	if len(text.flat) < long {
		return s.scanWith(text, suffixes)
	}
	// OnceValue also hands a panic to this goroutine, where a server can recover from it.
	second := sync.OnceValue(func() matches { return s[len(s)/2:].scanWith(text, suffixes) })
	go func() {
		defer func() { _ = recover() }()
		second()
	}()
	found := s[:len(s)/2].scanWith(text, suffixes)
	maps.Copy(found, second())
	return found
}

func (s scanner) scanWith(text *paste, suffixes *suffixarray.Index) matches {
	found, index := matches{}, textIndex{text.flat, suffixes, map[string][]int{}}
	for _, p := range s {
		if !index.hasAny(p.anchors) || slices.ContainsFunc(p.needs, func(choices []string) bool { return !index.hasAny(choices) }) {
			continue
		}
		if m := p.firstMatch(text, index.sightings(p)); m != nil {
			found[p] = m
		}
	}
	return found
}

// A textIndex tells where in a paste a fixed text stands.
type textIndex struct {
	text     string
	suffixes *suffixarray.Index
	offsets  map[string][]int // of the choices of texts that have been asked for
}

func (x textIndex) hasAny(texts []string) bool {
	const short = 1 << 10 // below this, reading a paste is quicker than a look-up
	for _, text := range texts {
		if len(x.text) < short && strings.Contains(x.text, text) || len(x.text) >= short && x.suffixes.Lookup([]byte(text), 1) != nil {
			return true
		}
	}
	return false
}

// sightings returns the first offsets of a pattern's anchors that have its rarest fixed part within reach.
func (x textIndex) sightings(p *pattern) []int {
	anchors := x.offsetsOf(p.anchors)
	rarest := anchors
	for _, choices := range p.needs {
		if x.hasFewer(choices, min(len(rarest), maxSightings)) {
			rarest = x.offsetsOf(choices)
		}
	}
	var near []int
	for i := 0; i < len(rarest) && len(near) < maxSightings; i++ {
		from, to := sort.SearchInts(anchors, rarest[i]-p.reach), sort.SearchInts(anchors, rarest[i]+p.reach+1)
		near, anchors = append(near, anchors[from:to]...), anchors[to:]
	}
	return near[:min(len(near), maxSightings)]
}

// hasFewer reports whether the texts together stand at fewer than n places.
func (x textIndex) hasFewer(texts []string, n int) bool {
	for _, text := range texts {
		n -= len(x.suffixes.Lookup([]byte(text), n))
	}
	return n > 0
}

// offsetsOf returns every offset at which any of the texts stands, in order.
func (x textIndex) offsetsOf(texts []string) []int {
	key := strings.Join(texts, "|")
	offsets, known := x.offsets[key]
	if !known {
		for _, text := range texts {
			offsets = append(offsets, x.suffixes.Lookup([]byte(text), -1)...)
		}
		slices.Sort(offsets)
		x.offsets[key] = offsets
	}
	return offsets
}

// firstMatch looks for the pattern around each of the offsets in turn.
func (p *pattern) firstMatch(text *paste, sightings []int) *match {
	tries := 0
	for _, at := range sightings {
		from, to := max(at-p.reach, 0), min(at+p.reach, len(text.flat))
		if !p.mayFit(text.flat[from:to]) {
			continue
		}
		if p.opening { // one byte more shows whether a word begins there
			start, _ := firstOf(text.flat[from:to], p.needs[0])
			from += max(start-1, 0)
		}
		if m := p.matchWithin(text, from, to); m != nil {
			return m
		}
		if tries++; tries == maxTries {
			break
		}
	}
	return nil
}

// mayFit reports whether the pattern's fixed parts stand in a text, in their order.
func (p *pattern) mayFit(text string) bool {
	for _, choices := range p.needs {
		_, end := firstOf(text, choices)
		if end > len(text) {
			return false
		}
		text = text[end:]
	}
	return true
}

// firstOf returns the soonest start and the soonest end of any of the choices in a text. Without one, both are past its end.
func firstOf(text string, choices []string) (start, end int) {
	start, end = len(text)+1, len(text)+1
	for _, choice := range choices {
		if i := strings.Index(text, choice); i >= 0 {
			start, end = min(start, i), min(end, i+len(choice))
		}
	}
	return start, end
}

func (p *pattern) matchWithin(text *paste, from, to int) *match {
	spans := p.regexp().FindStringSubmatchIndex(text.lower[from:to])
	if spans == nil || from+spans[1] == to && to < len(text.flat) { // the window may have cut a word
		return nil
	}
	m := &match{start: from + spans[0], end: from + spans[1], words: map[string]string{}}
	if text.lower[m.start] == '\n' {
		m.start++
	}
	for i, name := range p.regexp().SubexpNames() {
		if name != "" && spans[2*i] >= 0 {
			m.words[name] = bareWord(text.cased[from+spans[2*i] : from+spans[2*i+1]])
		}
	}
	return m
}

// bareWord takes off the punctuation of the sentence around a word.
func bareWord(word string) string {
	word = strings.TrimRight(word, ".,:;!")
	if !strings.Contains(word, "(") {
		word = strings.TrimRight(word, ").")
	}
	return printable(strings.ReplaceAll(word, "\n", " "))
}

// first returns the earliest match of any of the patterns, or nil. Of two that
// overlap it takes the one listed first, so list those with more holes first.
func (found matches) first(patterns []*pattern) *match {
	var first *match
	for _, p := range patterns {
		if m := found[p]; m != nil && (first == nil || m.end <= first.start) {
			first = m
		}
	}
	return first
}
