package twitch

import "crypto/x509"

// Trust makes the client accept the stand-in's certificate.
func (c *Client) Trust(roots *x509.CertPool) { c.roots = roots }
