package web

import (
	"errors"
	"strings"

	"github.com/postmatch/postmatch/internal/orderfile"
	"github.com/postmatch/postmatch/internal/web/site"
)

// textDesk is a page of orders as text.
type textDesk struct {
	site.Desk
	// Unread says why an uploaded file could not be read.
	Unread string
}

func ordersPage(r *site.Request) (site.Reply, error) {
	desk, err := r.Desk()
	if err != nil {
		return site.Reply{}, err
	}
	return showOrders(r, textDesk{Desk: desk})
}

func postOrders(r *site.Request) (site.Reply, error) {
	desk, err := takeText(r)
	if err != nil {
		return site.Reply{}, err
	}
	return showOrders(r, desk)
}

func showOrders(r *site.Request, desk textDesk) (site.Reply, error) {
	reply, err := site.Page(r, pages, "orders.html", "Orders for "+r.Next.Label, desk)
	reply.Status, reply.Alert = desk.Status(), desk.Unread
	return reply, err
}

// takeText checks or sends a form's orders. If its file cannot be read, nothing is sent.
func takeText(r *site.Request) (desk textDesk, err error) {
	text, unread, err := orderText(r)
	if err != nil {
		return desk, err
	}
	judge := r.Orders
	if desk.Unread = unread; unread != "" {
		judge = r.Check
	}
	desk.Desk, err = judge(text)
	return desk, err
}

// orderText is the form's file, or else what was typed. If the file cannot be
// read, it returns what was typed and says why.
func orderText(r *site.Request) (text, unread string, err error) {
	name, data, err := r.Upload("file")
	if err != nil || name == "" {
		return r.Text("text"), "", err
	}
	switch text, err = orderfile.Text(name, data); {
	case err != nil:
	case strings.TrimSpace(text) == "":
		err = errors.New("it is empty")
	}
	if err != nil {
		return r.Text("text"), "Nothing was sent, because " + name + " could not be read: " + err.Error(), nil
	}
	return text, "", nil
}
