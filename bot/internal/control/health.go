package control

import (
	"errors"
	"net/http"
)

const helloText = "Hello! The bomb bot can speak in this chat."

func (c room) hello(r *http.Request) (answer, error) {
	loop, err := c.channel(r)
	if err != nil || c.Twitch == nil {
		return answer{}, errors.New("the bot is not in that Twitch channel")
	}
	return answer{Done: "Twitch took the message. Look for it in #" + loop.Name() + "."}, c.Twitch.Hello(r.Context(), loop.Name(), helloText)
}
