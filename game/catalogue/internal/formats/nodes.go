package formats

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Node-link JSON and GraphML declare each node, and their edges name declared nodes.

// declare adds a node of such a file.
func (b *builder) declare(declared map[string]bool, id token) error {
	if declared[id.name()] {
		return fmt.Errorf("the node %.40q is declared twice", id.text)
	}
	declared[id.name()] = true
	_, err := b.vertex(id, 0)
	return err
}

func (b *builder) checkDeclared(declared map[string]bool) error {
	for _, l := range b.all {
		if !declared[l.name] {
			return fmt.Errorf("an edge ends at %.40q, which is the id of no node", l.name)
		}
	}
	return nil
}

// A jsonID is a number, a string, or a list of those for a tuple.
type jsonID token

func (id *jsonID) UnmarshalJSON(data []byte) error {
	p := parser{rest: string(data)}
	if data[0] == '[' {
		*id = jsonID(p.tuple())
	} else {
		*id = jsonID(p.word())
	}
	if p.err != nil {
		return fmt.Errorf("%.40q is not the id of a node", data)
	}
	return nil
}

// readNodeLink reads the JSON of networkx's node_link_data and of D3.
func (b *builder) readNodeLink(f file) error {
	var doc struct {
		Directed     bool
		Nodes        []struct{ ID jsonID }
		Edges, Links []struct{ Source, Target jsonID }
	}
	if err := f.checkWhole("JSON"); err != nil {
		return err
	}
	const layout = `node-link JSON is {"nodes": [{"id": 0}, {"id": 1}], "edges": [{"source": 0, "target": 1}]}`
	err := json.Unmarshal([]byte(f.text), &doc)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return onLine(f.lineAt(int(bad.Offset)), fmt.Errorf("the file is not valid JSON: %w", err))
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return onLine(f.lineAt(int(bad.Offset)), fmt.Errorf("the field %s has a misplaced %s; %s",
			bad.Field, bad.Value, layout))
	}
	switch {
	case err != nil:
		return err
	case doc.Directed:
		return errDirected
	case doc.Nodes == nil || (doc.Edges == nil) == (doc.Links == nil):
		return errors.New("the file lacks its one list of nodes or of edges; " + layout)
	}
	declared := map[string]bool{}
	for _, node := range doc.Nodes {
		err = cmp.Or(err, b.declare(declared, token(node.ID)))
	}
	for _, e := range append(doc.Edges, doc.Links...) {
		err = cmp.Or(err, b.singleEdge(token(e.Source), token(e.Target)))
	}
	if err := cmp.Or(err, b.checkDeclared(declared)); err != nil {
		return fmt.Errorf("%w; %s", err, layout)
	}
	return nil
}

func (b *builder) readGraphML(f file) error {
	in, graphs, declared := xml.NewDecoder(strings.NewReader(f.text)), 0, map[string]bool{}
	in.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // which is decoded already
	for f.ctx.Err() == nil {
		next, err := in.Token()
		switch {
		case err == io.EOF && graphs == 0:
			return errors.New("the file is XML without a graph of GraphML; " + forms)
		case err == io.EOF:
			return b.checkDeclared(declared)
		case err != nil:
			return err
		}
		element, _ := next.(xml.StartElement)
		value := map[string]string{}
		for _, attribute := range element.Attr {
			value[attribute.Name.Local] = attribute.Value
		}
		switch name := element.Name.Local; {
		case name == "data":
			err = in.Skip()
		case value["edgedefault"] == "directed" || value["directed"] == "true" || value["directed"] == "1":
			err = errDirected
		case name == "graph" && graphs > 0:
			err = errTwoGraph
		case name == "graph":
			graphs++
		case name == "node":
			err = b.declare(declared, token{value["id"], exact})
		case name == "edge":
			err = b.singleEdge(token{value["source"], exact}, token{value["target"], exact})
		case name == "hyperedge":
			err = errors.New("a board has no hyperedge")
		}
		if line, _ := in.InputPos(); err != nil {
			return onLine(line, err)
		}
	}
	return f.ctx.Err()
}
