package connection_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

func topic(title, created string) row {
	return row{"guid": bcf.GUID(title), "server_assigned_id": title, "title": title, "topic_status": "Open", "creation_date": created, "creation_author": "architect@example.com"}
}

func bcfSite(t *testing.T) *site {
	s := newSite(t)
	s.fake = vendortest.BCF(t, s.Now)
	for _, title := range []string{"Duct on beam", "Door swing", "Tray in shaft"} {
		s.fake.Add("topics", topic(title, lastWeek))
	}
	s.fake.Add("viewpoints/"+bcf.GUID("Duct on beam"), row{"guid": bcf.GUID("view"), "components": row{"selection": []row{{"ifc_guid": "2O2Fr$t4X7Zf8NOew3FLOH"}}}})
	s.connect("bcf", "oauth", nil)
	return s
}

func (s *site) topic(name string) (found bcf.Topic) {
	s.t.Helper()
	s.look(func(c *action.Call) error {
		it, err := models.Topics.Resolve(c, name)
		if err == nil {
			found = it.Body.BCF
		}
		return err
	})
	return found
}

func TestBCFSyncsRecoversAndWritesOnce(t *testing.T) {
	s := bcfSite(t)
	s.want("setup.reports.topics.kept", "3")
	if elements := s.topic("Duct on beam").Elements(); len(elements) != 1 {
		t.Errorf("the topic is about %v", elements)
	}
	s.person.Does("open_decision", args{"topic": "Duct on beam"})
	s.outage(func() {
		s.fake.Add("topics", topic("Low soffit", s.fake.Stamp()))
		s.fake.Edit("topics", 1, nil)
	})
	s.topic("Low soffit")
	if labels := s.topic("Door swing").Labels; len(labels) != 1 {
		t.Errorf("the deleted topic has the labels %q", labels)
	}

	view := bcf.Viewpoint{GUID: bcf.GUID("ours"), Camera: bcf.LookAt(geom.Box{Max: geom.Vec{X: 1, Y: 1, Z: 1}}), Selected: []bcf.Component{{GUID: "2O2Fr$t4X7Zf8NOew3FLOH"}}}
	var wide bytes.Buffer
	if err := png.Encode(&wide, image.NewGray(image.Rect(0, 0, 2000, 40))); err != nil {
		t.Fatal(err)
	}
	view.Snapshot = wide.Bytes()
	ours := bcf.Topic{
		GUID: bcf.GUID("Reroute"), Title: "Reroute", Status: "Resolved", Priority: "Unheard of", Viewpoints: []bcf.Viewpoint{view},
		Comments: []bcf.Comment{{GUID: bcf.GUID("remark"), Text: "It goes under the beam.", Viewpoint: view.GUID}},
	}
	s.look(func(c *action.Call) error {
		_, _, err := models.PutTopic(c, ours)
		return err
	})
	s.writeThroughTimeOut(args{"kind": "topic", "topic": "Reroute"})
	if made := s.wantRows("topics", 4)[3]; made["topic_status"] != "Closed" || made["priority"] != nil {
		t.Errorf("the topic does not keep to the project's extensions: %v", made)
	}
	s.wantRows("viewpoints/"+ours.GUID, 1)
	s.wantRows("comments/"+ours.GUID, 1)
	if size := s.wantRows("snapshots", 1)[0]; size["width"] != 1500 || size["height"] != 30 {
		t.Errorf("the snapshot went as %v", size)
	}
}

func TestATopicChangedOnTheServerStopsTheWrite(t *testing.T) {
	s := bcfSite(t)
	s.poll(5 * time.Minute)
	s.look(func(c *action.Call) error {
		_, err := models.RecordOutcome(c, models.Outcome{Decision: "DEC-001", Topic: "TOP-002", Text: "The door is rehung."})
		return err
	})
	s.fake.Edit("topics", 1, row{"description": "Now a fire door.", "modified_date": s.fake.Stamp()})
	s.write(args{"kind": "topic", "topic": "TOP-002"})
	s.writeBecomes("attention")
	s.wantRows("comments/"+bcf.GUID("Door swing"), 0)
	s.resolve("overwrite")
	s.writeBecomes("confirmed")
	if held := s.fake.Rows("topics")[1]; held["topic_status"] != "Closed" || held["description"] != "Now a fire door." {
		t.Errorf("the topic is now %v", held)
	}
}
