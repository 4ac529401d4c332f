---@param settings table
function love.conf(settings)
  settings.window.title = "Underdelve by torchlight"
  settings.window.width, settings.window.height = 1100, 700
  settings.modules.audio, settings.modules.sound = false, false
end
