dofile("examples/love/conf.lua")

function love.errorhandler(fault)
  io.stderr:write(debug.traceback(tostring(fault)), "\n")
  os.exit(1)
end
