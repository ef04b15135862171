package canvas

// ForgetPictures empties the cache of finished pictures.
func ForgetPictures() { pictures.Purge() }
