package web

import "github.com/postmatch/postmatch/internal/web/site"

// deadlineRoutes lie under /leagues/{league}.
func (s *server) deadlineRoutes() []site.Route { return nil }
