package unitedweb_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/web/unitedweb"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

func TestBrowserPagesFitAPhone(t *testing.T) {
	s := webtest.New(t, unitedweb.Plugin)
	b := s.Browser()
	l, club := s.Demo(unitedweb.Plugin)
	b.SignIn(l.ManagerLink(club))
	b.SignIn(l.GMLink())
	for name, path := range map[string]string{
		"front": "", "tables": "/tables", "results": "/results", "fixtures": "/fixtures", "cups": "/cups", "clubs": "/clubs",
		"club": "/clubs/ashby-rovers", "market": "/market", "press": "/press", "orders": "/orders", "lots": "/gm/lots",
	} {
		b.Go(l.Path + path)
		b.Look("united-" + name)
	}
}
