package canvas

var ForgetPictures = pictures.Purge
