package bcf

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/format/zipfile"
)

// MaxBytes is the most that an archive's topics may unpack to.
const MaxBytes = 512 << 20

const maxElements = 5_000_000

// ErrTooLarge is wrapped by the error for an archive that is past a limit.
var ErrTooLarge = errors.New("export fewer topics at a time")

// Read reads an archive. A topic or viewpoint that is damaged is named in the
// warnings, and the rest is still read.
func Read(data []byte) (*File, error) { return read(data, MaxBytes) }

// A reader holds an archive's members by their paths in lower case.
type reader struct {
	File
	archive  *zipfile.Archive
	members  map[string]*zip.File
	limit    int
	elements int // left to parse
	refusal  error

	documents map[string]*node // 3.0's catalogue, by GUID
}

func read(data []byte, limit int) (*File, error) {
	archive, err := zipfile.Open(data, limit)
	if err != nil {
		return nil, notZip(data)
	}
	r := &reader{archive: archive, members: map[string]*zip.File{}, limit: limit, elements: maxElements}
	var folders []string
	root, hasVersion := ".", false
	for _, member := range archive.Members {
		name := key(member.Name)
		if r.members[name] == nil && path.Base(name) == "markup.bcf" {
			folders = append(folders, path.Dir(name))
		}
		// A person who zips the unpacked folder again adds a level.
		if path.Base(name) == "bcf.version" {
			root, hasVersion = path.Dir(name), true
		}
		r.members[name] = member
	}
	if len(folders) == 0 && !hasVersion {
		return nil, errors.New("this zip is not a BCF file: no folder in it has a markup.bcf")
	}
	r.readRoot(root)
	r.readTopics(root, folders)
	if r.refusal != nil {
		return nil, r.refusal
	}
	if len(folders) > 0 && len(r.Topics) == 0 {
		return nil, fmt.Errorf("no topic could be read: %s", strings.TrimSuffix(r.Warnings[0], "."))
	}
	return &r.File, nil
}

func notZip(data []byte) error {
	switch head := string(bytes.TrimSpace(data[:min(len(data), 500)])); {
	case head == "":
		return errors.New("the file is empty")
	case strings.HasPrefix(head, "PK"):
		return errors.New("the BCF file is cut off or damaged; export or copy it again")
	case strings.Contains(head, "ISO-10303-21"):
		return errors.New("this is not a BCF file: it seems to be an IFC model")
	case strings.HasPrefix(head, "%PDF"):
		return errors.New("this is not a BCF file: it seems to be a PDF")
	case strings.Contains(head, "<Markup"):
		return errors.New("this is one topic's markup.bcf; send the whole .bcf or .bcfzip archive")
	default:
		return errors.New("this is not a BCF file, which is a zip of topics")
	}
}

func key(name string) string {
	return path.Join(".", strings.ToLower(strings.ReplaceAll(name, `\`, "/")))
}

func (r *reader) has(name string) bool { return r.members[key(name)] != nil }

func (r *reader) warnf(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// content returns a member's bytes, or nil with a warning.
func (r *reader) content(name string) []byte {
	member := r.members[key(name)]
	switch {
	case r.refusal != nil:
		return nil
	case member == nil:
		r.warnf("%s is named but is not in the file.", name)
		return nil
	}
	data, err := r.archive.Read(member)
	if errors.Is(err, zipfile.ErrTooLarge) {
		r.refusal = fmt.Errorf("at %s the file unpacks past the limit of %d MB; %w", name, r.limit>>20, ErrTooLarge)
	} else if err != nil {
		r.warnf("%s could not be unpacked: %v.", name, err)
	}
	return data
}

// tree returns a member's XML, or nil with a warning.
func (r *reader) tree(name string) *node {
	data := r.content(name)
	if data == nil {
		return nil
	}
	root, err := parseXML(data, &r.elements)
	if errors.Is(err, ErrTooLarge) {
		r.refusal = err
	} else if err != nil {
		r.warnf("%s was skipped: %v.", name, err)
	}
	return root
}

func (r *reader) readRoot(root string) {
	optional := func(name string) *node {
		if name = path.Join(root, name); r.has(name) {
			return r.tree(name)
		}
		return nil
	}
	r.Version = Version(optional("bcf.version").attribute("VersionId"))
	project := optional("project.bcfp").child("Project")
	r.ProjectID, r.ProjectName = project.attribute("ProjectId"), project.text("Name")
	r.documents = map[string]*node{}
	for _, document := range optional("documents.xml").listed("Documents", "Document") {
		r.documents[strings.ToLower(document.attribute("Guid"))] = document
	}
}

func (r *reader) readTopics(root string, folders []string) {
	seen := map[string]bool{}
	for _, folder := range folders {
		markup := r.tree(path.Join(folder, "markup.bcf"))
		if markup == nil {
			continue
		}
		if markup.child("Topic") == nil {
			r.warnf("%s/markup.bcf was skipped: it has no topic.", folder)
			continue
		}
		topic := r.topic(root, folder, markup)
		if seen[topic.GUID] {
			r.warnf("%s was skipped: an earlier topic has the same GUID.", folder)
			continue
		}
		seen[topic.GUID] = true
		r.Topics = append(r.Topics, topic)
	}
}

func (r *reader) topic(root, folder string, markup *node) Topic {
	n := markup.child("Topic")
	t := Topic{
		GUID: GUID(cmp.Or(n.attribute("Guid"), path.Base(folder))), Number: n.attribute("ServerAssignedId"),
		Title: n.text("Title"), Description: n.text("Description"),
		Type: n.attribute("TopicType"), Status: n.attribute("TopicStatus"),
		Priority: n.text("Priority"), Stage: n.text("Stage"),
		Labels:     texts(append(n.all("Labels"), n.all("Labels", "Label")...)),
		AssignedTo: n.text("AssignedTo"), Due: r.time(folder, n, "DueDate"),
		Author: n.text("CreationAuthor"), Created: r.time(folder, n, "CreationDate"),
		ModifiedBy: n.text("ModifiedAuthor"), Modified: r.time(folder, n, "ModifiedDate"),
		Links: texts(n.listed("ReferenceLinks", "ReferenceLink")),
	}
	for _, related := range append(n.listed("RelatedTopics", "RelatedTopic"), n.all("RelatedTopics")...) {
		if guid := related.attribute("Guid"); guid != "" {
			t.Related = append(t.Related, GUID(guid))
		}
	}
	for _, file := range markup.child("Header").listed("Files", "File") {
		model := Model{
			Filename:    file.text("Filename"),
			ProjectGUID: file.attribute("IfcProject"),
			Date:        r.time(folder, file, "Date"),
		}
		if file.flag("IsExternal", true) {
			model.URL = file.text("Reference")
		}
		t.Models = append(t.Models, model)
	}
	t.Viewpoints = r.viewpoints(folder, t.GUID, append(markup.all("Viewpoints"), n.all("Viewpoints", "ViewPoint")...))
	t.Documents = r.attachments(root, folder, t.GUID, n)
	r.readComments(folder, &t, append(markup.all("Comment"), n.all("Comments", "Comment")...))
	return t
}

func (r *reader) readComments(folder string, t *Topic, nodes []*node) {
	status := ""
	for i, n := range nodes {
		comment := Comment{
			GUID:   GUID(cmp.Or(n.attribute("Guid"), fmt.Sprint(t.GUID, " comment ", i))),
			Author: n.text("Author"), Date: r.time(folder, n, "Date"), Text: n.text("Comment"),
			ModifiedBy: n.text("ModifiedAuthor"), Modified: r.time(folder, n, "ModifiedDate"),
		}
		if viewpoint := n.child("Viewpoint").attribute("Guid"); viewpoint != "" {
			comment.Viewpoint = GUID(viewpoint)
		}
		t.Comments = append(t.Comments, comment)
		status = cmp.Or(n.text("VerbalStatus"), status)
	}
	slices.SortStableFunc(t.Comments, func(a, b Comment) int { return a.Date.Compare(b.Date) })
	// In 1.0 a topic has no author, date or status but those of its comments.
	if len(t.Comments) > 0 && t.Created.IsZero() && t.Author == "" {
		t.Author = t.Comments[0].Author
		t.Created = t.Comments[0].Date
		t.Status = cmp.Or(t.Status, status)
	}
}

// time reads a date and time. One with no zone is UTC, as the format says.
func (r *reader) time(folder string, n *node, name string) time.Time {
	written := n.text(name)
	if written == "" {
		return time.Time{}
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", time.DateOnly} {
		if t, err := time.Parse(layout, strings.Replace(written, " ", "T", 1)); err == nil {
			return t.UTC()
		}
	}
	r.warnf("%s/markup.bcf: the %s %.40q was left out, since it is not like 2026-03-31T14:00:00Z.", folder, name, written)
	return time.Time{}
}

// attachments reads a topic's documents. A snippet becomes one more.
func (r *reader) attachments(root, folder, topic string, n *node) []Document {
	var documents []Document
	for _, reference := range slices.Concat(n.listed("DocumentReferences", "DocumentReference"), n.all("DocumentReferences"), n.all("BimSnippet")) {
		d := Document{
			GUID:        GUID(cmp.Or(reference.attribute("Guid"), fmt.Sprint(topic, " document ", len(documents)))),
			Description: cmp.Or(reference.text("Description"), reference.attribute("SnippetType")),
		}
		guid := reference.text("DocumentGuid")
		name := cmp.Or(reference.text("ReferencedDocument"), reference.text("Reference"))
		switch {
		case guid != "":
			listed := r.documents[strings.ToLower(guid)]
			d.Filename = baseName(cmp.Or(listed.text("Filename"), guid))
			d.Description = cmp.Or(d.Description, listed.text("Description"))
			d.Data = r.content(path.Join(root, "documents", guid))
		case name == "" || reference.flag("IsExternal", strings.Contains(name, "://")):
			d.URL = cmp.Or(name, reference.text("Url"))
		case r.has(path.Join(root, name)) && !r.has(path.Join(folder, name)):
			d.Filename, d.Data = baseName(name), r.content(path.Join(root, name))
		default:
			d.Filename, d.Data = baseName(name), r.content(folder+"/"+name)
		}
		if d.URL != "" || d.Data != nil {
			documents = append(documents, d)
		}
	}
	return documents
}

// baseName returns a file's name with no way to climb out of a folder.
func baseName(name string) string {
	if name = path.Base(strings.ReplaceAll(name, `\`, "/")); strings.Trim(name, "./ ") == "" {
		return "document"
	}
	return name
}
