package decision

import (
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// sites keeps the last few sets of models indexed for routing. A set's stamp
// covers its content, so projects may share an entry.
var sites = memo.Cache[string, *route.Site]{Limit: 3}

func siteOf(set *models.Set) *route.Site {
	site, _ := sites.Get(set.Stamp(), func() (*route.Site, error) { return route.NewSite(set.Buildings()...), nil })
	return site
}
